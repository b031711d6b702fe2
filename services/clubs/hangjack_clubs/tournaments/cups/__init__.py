"""What only the card room's cups have: fees, prizes, and the operator's announcements."""
