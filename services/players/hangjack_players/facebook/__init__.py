"""Logging in with Facebook, and its data-deletion callback."""
