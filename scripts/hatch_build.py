"""Puts the built client into the wheel, so that an installed Hangjack needs no Node."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ClientHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An editable install serves the checkout's own build, which ./run keeps fresh.
        if version == "editable":
            return
        if code := subprocess.run([sys.executable, Path(self.root, "scripts/build_client.py")]).returncode:
            sys.exit(code)
