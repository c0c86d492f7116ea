"""What Spoons and Pig share."""
