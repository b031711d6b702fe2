"""Each rule records events or refuses, with no I/O and the time passed in."""
