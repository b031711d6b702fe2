"""What only a club's events have: organisers, boards, seasons and calendars."""
