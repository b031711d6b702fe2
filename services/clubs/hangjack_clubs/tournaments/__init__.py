"""A tournament is a cup, which has fees and prizes, or a club's event, which has neither."""
