"""A typed async client for Hangjack."""
