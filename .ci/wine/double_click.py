"""Starts the binary as Explorer does, and checks that the browser is sent to the trainer."""

import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

if sys.platform != "win32":
    sys.exit("this needs Windows' Python")
else:
    import winreg

    heard = Path(tempfile.mkdtemp()) / "address"
    browser = f'cmd /c echo %1 >"{heard}"'
    winreg.SetValue(winreg.HKEY_CLASSES_ROOT, r"http\shell\open\command", winreg.REG_SZ, browser)
    # A console of its own, though one that needs no display.
    trainer = subprocess.Popen(sys.argv[1], creationflags=subprocess.CREATE_NO_WINDOW)
    try:
        deadline = time.monotonic() + 60
        while not (heard.exists() and heard.read_text().strip()):
            assert time.monotonic() < deadline and trainer.poll() is None, "no browser was opened"
            time.sleep(0.1)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        assert b"js/main.js" in direct.open(heard.read_text().strip()).read()
    finally:
        trainer.kill()
