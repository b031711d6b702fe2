"""Reading and writing the rooms' logs. Nothing here knows of a room in memory."""
