#!/usr/bin/env python3
"""The host's half of `rustc.c`: compiles for Windows with the library that Cargo built."""

import os
import re
import subprocess
import sys
from pathlib import Path

TARGET = "x86_64-pc-windows-gnu"


def on_host(word: str) -> str:
    drives = f"{os.environ['WINEPREFIX']}/dosdevices/"
    return re.sub("^[A-Z]:", lambda it: drives + it[0].lower(), word).replace("\\", "/")


spool, *words = map(on_host, sys.argv[1:])
folder = Path(spool)
folder.mkdir(parents=True)
command = [os.environ["RUSTC_REAL"], "--target", TARGET, "--sysroot", os.environ["RUSTC_SYSROOT"]]
host = {**os.environ, "PATH": os.environ["RUSTC_PATH"], "TMPDIR": spool}
done = subprocess.run([*command, *words], capture_output=True, check=False, env=host)
(folder / "output").write_bytes(re.sub(rb"host: .*", f"host: {TARGET}".encode(), done.stdout))
(folder / "errors").write_bytes(done.stderr)
(folder / "draft").write_bytes(bytes([done.returncode % 256]))
(folder / "draft").rename(folder / "code")
