"""The contracts between Hangjack's clients and services: requests, frames, events and subjects."""
