"""Bans, roles and the admin console, including its requests that ask every service."""
