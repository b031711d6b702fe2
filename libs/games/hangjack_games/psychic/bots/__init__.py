"""The computer players of Psychic."""
