"""Sessions, and logging in with a username and a password."""
