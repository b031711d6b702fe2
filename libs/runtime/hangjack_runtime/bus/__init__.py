"""Core NATS: the connection, calls and their answers, and how they are laid out in bytes."""
