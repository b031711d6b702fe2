"""The `hangjack` command."""
