"""Who a request is from, and whether it may come in."""
