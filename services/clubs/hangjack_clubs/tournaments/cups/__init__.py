"""What only the card room's cups have: a pool of fees, and the operator's announcements."""
