"""What browsers load: the card art and the reference client."""
