"""Coins are reserved for a match or a tournament, and then paid out or returned."""
