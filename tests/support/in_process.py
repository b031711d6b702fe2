"""The `hangjack` command in this process, which spares it half a second of imports.

It takes over the standard streams and the environment, so run one at a time.
"""

import asyncio
import os

import structlog
from typer.testing import CliRunner

from hangjack.main import app


def run(*arguments, url=None):
    """A command that reads an archive needs the main thread, so call it from a test that is not async."""
    env = {name: None for name in os.environ if name.startswith("HANGJACK_")}
    logging = structlog.get_config()
    try:
        return CliRunner().invoke(
            app, list(map(str, arguments)), env=env | {"HANGJACK_DATABASE_URL": url}, catch_exceptions=False
        )
    finally:
        structlog.configure(**logging)


async def run_in_thread(*arguments, url=None):
    return await asyncio.to_thread(run, *arguments, url=url)
