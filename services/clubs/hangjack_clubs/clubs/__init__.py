"""Clubs: who belongs, who organises, and what they announce."""
