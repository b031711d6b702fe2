"""`hangjack chaos`: break a scratch stack while it is played on, then audit it. See docs/durability.md."""
