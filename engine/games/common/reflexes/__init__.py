"""What Slap Sloth and Snap share."""
