"""Users, their names, and their friends and blocks."""
