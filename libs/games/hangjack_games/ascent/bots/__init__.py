"""The computer players of Ascent."""
