"""Runs games: room logs, shard leases, clocks and bots."""
