"""The wallet keeps the ledger of coins, and runs stakes, payouts, the shop and payments."""
