"""The operator's list of words that are masked in chat and refused in names."""
