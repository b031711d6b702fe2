"""The requests that only a club's events have: organising, the board and the calendar."""
