"""The queue: tickets, pairing them, and seating those who were paired."""
