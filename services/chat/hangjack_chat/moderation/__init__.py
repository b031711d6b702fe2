"""Mutes and reports, by players and by admins."""
