"""One module to a game, each with its rules page beside it."""
