"""`python -m surewin`, for when pip's folder of commands is not on PATH."""

import os
import signal
import subprocess
import sys

from ._command import binary

command = [binary(), *sys.argv[1:]]
if sys.platform != "win32":
    os.execv(command[0], command)
else:
    # Ctrl-C reaches the command too, which must have time to tidy up.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))
