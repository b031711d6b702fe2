"""A tournament's terms, the entries of its stream, and what they add up to."""
