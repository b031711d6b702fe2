"""Table, team and club chat, and its moderation."""
