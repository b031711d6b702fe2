"""Events that a service publishes through its outbox, a module per publisher."""
