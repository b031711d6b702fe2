"""Stripe and PayPal, behind one contract."""
