"""Clubs, their events, and the card room's cups."""
