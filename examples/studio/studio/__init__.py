"""Games and a deck for Cardtable, which finds them by the entry points in pyproject.toml."""
