"""`hangjack chaos`: break a scratch stack during play, then audit it. See docs/operators/durability.md."""
