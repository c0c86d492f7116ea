"""What Go Fish and Authors share."""
