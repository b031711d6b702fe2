"""A service's outbox: writing events, relaying them, and keeping them until every consumer has them."""
