"""Applying the events that other services publish, in order and once each."""
