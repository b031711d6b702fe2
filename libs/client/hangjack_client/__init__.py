"""A typed async client for Hangjack. docs/programmers/client.md shows a bot that plays a match."""

from hangjack_client.client import Client
from hangjack_client.http import log_in, register
from hangjack_client.reconnecting import ConnectionClosed
from hangjack_events.errors import Refusal
from hangjack_events.frames import Update

__all__ = ["Client", "ConnectionClosed", "Refusal", "Update", "log_in", "register"]
