"""The ledger, and the daily limits on what a player can gain."""
