"""Running the `hangjack` command as an operator would."""

import subprocess

from hangjack_ops.launcher.scratch import environment_without_settings
from hangjack_ops.launcher.stack import HANGJACK


def hangjack(*arguments, env=None):
    """Run it to its end, with only the HANGJACK_* settings in `env`."""
    return subprocess.run(
        [*HANGJACK, *map(str, arguments)],
        env=environment_without_settings() | (env or {}),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=120,
    )
