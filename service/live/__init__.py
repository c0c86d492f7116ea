"""What happens with no request to cause it: push, deadlines and webhooks."""
