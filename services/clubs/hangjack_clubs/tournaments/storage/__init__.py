"""Streams and their projections, which need only a connection."""
