"""What can happen to a table. Nothing here knows HTTP or a Redis command."""
