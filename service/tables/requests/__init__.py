"""One function for each thing that a client can ask: read, check, change, commit."""
