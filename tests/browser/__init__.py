"""A package, so that one Chromium can last for all its files."""
