"""Runs the command that the wheel installed."""

from __future__ import annotations

import json
import subprocess
import warnings
from functools import lru_cache
from importlib import metadata
from pathlib import Path
from typing import Any

LIMIT_EXIT_CODE = 3


class Error(Exception):
    """The game, the position or the rules file was refused. Its text is the command's."""


class LimitError(Error):
    """The work passed a limit on states, memory or time."""


class Note(UserWarning):
    """What the command would have noted, or the rules printed."""


@lru_cache(maxsize=None)
def binary() -> str:
    """The one that was installed with this package, whatever PATH holds."""
    for file in metadata.files("surewin") or []:
        if file.name in ("surewin", "surewin.exe"):
            return str(Path(file.locate()).resolve())
    raise Error("the surewin command is missing: install the wheel again")


def run(arguments: list[str], typed: str = "") -> list[dict[str, Any]]:
    """The JSON objects that a command prints."""
    command = [binary(), arguments[0], "--format=json", *arguments[1:]]
    # On Windows, a program without a console, such as IDLE, would have one flash up.
    flags = getattr(subprocess, "CREATE_NO_WINDOW", 0)
    done = subprocess.run(
        command, input=typed.encode(), capture_output=True, check=False, creationflags=flags
    )
    said = done.stderr.decode(errors="replace").strip()
    if done.returncode:
        kind = LimitError if done.returncode == LIMIT_EXIT_CODE else Error
        raise kind(said or f"surewin ended with code {done.returncode}")
    if said:
        warnings.warn(said, Note, stacklevel=3)
    return [json.loads(line) for line in done.stdout.splitlines()]
