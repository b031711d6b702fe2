"""Runs Hangjack on one machine: a private Postgres and NATS, and a process per service."""
