"""Which code made a run."""

import subprocess
from functools import cache
from pathlib import Path

VERSION = "0.1.0"


@cache
def code_version() -> str:
    """The version, and in a checkout the commit too."""
    root = Path(__file__).resolve().parent.parent
    if not (root / ".git").exists():
        return VERSION
    command = ["git", "-C", str(root), "describe", "--always", "--dirty", "--exclude=*"]
    try:
        return f"{VERSION}+{subprocess.check_output(command, text=True, stderr=subprocess.DEVNULL).strip()}"
    except (OSError, subprocess.CalledProcessError):
        return VERSION
