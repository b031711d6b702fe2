"""Gets people to a table: rooms, their codes and their seats."""
