"""The lobby gets people to a table, through rooms, the queue and tournaments."""
