"""Serving finished matches."""
