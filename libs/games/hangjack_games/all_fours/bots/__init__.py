"""The computer players of All Fours."""
