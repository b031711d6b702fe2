"""Coins: the ledger, stakes and the shop."""
