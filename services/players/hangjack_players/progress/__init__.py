"""Ratings, levels, awards and objectives, all derived from match results."""
