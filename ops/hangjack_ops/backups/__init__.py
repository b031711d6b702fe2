"""`hangjack backup` and `hangjack restore`."""
