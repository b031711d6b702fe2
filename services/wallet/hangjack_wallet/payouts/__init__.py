"""Paying for finished matches, awards, objectives and levels."""
