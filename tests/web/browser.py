"""Runs browser.js."""

import json
import shutil
import subprocess
from pathlib import Path

from tests.support import missing

HERE = Path(__file__).parent


def open_page(page, *files):
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium or not (HERE / "node_modules").is_dir():
        missing("needs Chromium, and the Node packages that `make test-web` installs")
    command = ["node", HERE / "browser.js", chromium, page, *files]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
