"""Streams, sockets and long polls, which wait for a table to change. Begin with feeds.py."""
