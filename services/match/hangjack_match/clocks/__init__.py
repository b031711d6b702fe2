"""When a seat is late, and when the server was out. The time is always passed in."""
