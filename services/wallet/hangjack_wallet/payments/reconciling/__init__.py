"""Background work that finds the payments, refunds and disputes that no webhook reported."""
