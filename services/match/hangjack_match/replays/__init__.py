"""Serving finished matches. docs/players/replays.md gives the limits."""
