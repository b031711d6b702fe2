"""Table and team chat, and its moderation."""
