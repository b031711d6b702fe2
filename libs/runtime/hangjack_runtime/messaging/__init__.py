"""Published events, from one service's outbox to another's consumer."""
