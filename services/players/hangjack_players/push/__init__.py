"""Web Push: who has subscribed, what they are told, and sending it."""
