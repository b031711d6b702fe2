"""Coin packs, paid for at Stripe or PayPal."""
