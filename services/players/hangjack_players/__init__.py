"""The players service keeps users, accounts, sessions, friends and progress."""
