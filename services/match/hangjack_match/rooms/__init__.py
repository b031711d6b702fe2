"""One room in memory: the calls that change it, what it does by itself, and what it sends."""
