"""Plays the matches. Calls go down: `sharding` to `rooms`, and `rooms` to `clocks` and `storage`."""
