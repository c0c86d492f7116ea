"""The HTTP service. Only the `cardtable` command is public; these modules may change."""
