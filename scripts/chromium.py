"""Makes sure that the browser tests have a Chromium: one on PATH, from apt, or Playwright's own."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NOTICE = "NO CHROMIUM COULD BE FOUND OR INSTALLED, SO THE BROWSER TESTS CANNOT RUN."


def on_path() -> str | None:
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def _from_playwright() -> bool:
    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()


def _install() -> None:
    # Playwright's download is not reachable from every network, so apt comes first.
    if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        for command in (["update"], ["install", "--yes", "--no-install-recommends", "chromium"]):
            subprocess.run(["apt-get", "-qq", *command], env=environment, check=False)
    if not on_path():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)


def main() -> None:
    if on_path() or _from_playwright():
        return
    _install()
    if not (on_path() or _from_playwright()):
        print(f"\n{'!' * len(NOTICE)}\n{NOTICE}\n{'!' * len(NOTICE)}\n", file=sys.stderr)
        sys.exit(1 if os.environ.get("CI") else 0)


if __name__ == "__main__":
    main()
