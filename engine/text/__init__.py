"""A game as plain text, for language models. It is made from the scene and the sentences."""
