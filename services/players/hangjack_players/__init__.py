"""Who someone is: users, accounts, sessions and friends."""
