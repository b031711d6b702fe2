"""The HTTP API, and what every response gets."""
