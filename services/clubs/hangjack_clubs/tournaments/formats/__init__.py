"""Who meets whom in each round, and how the teams are ranked."""
