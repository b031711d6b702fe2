"""Who someone is: users and their sessions."""
