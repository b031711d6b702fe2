"""Downloading, erasing and expiring a player's data."""
