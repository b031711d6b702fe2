"""Where the checkout is, for tests that read its docs and files."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
