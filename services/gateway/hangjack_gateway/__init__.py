"""Sockets and HTTP: authenticates, validates, limits, routes and serves the client."""
