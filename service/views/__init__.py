"""What callers are shown: the types of all answers, and a table as one viewer may see it."""
