"""Words for people: the catalogs of each language, and what is said with them."""
