"""A module per command or group. Each has `register(app)`, and imports what is heavy only when run."""
