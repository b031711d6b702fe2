"""Bots playing against the pure rules, and what can be concluded from it."""
