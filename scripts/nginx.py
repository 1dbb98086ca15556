"""Makes sure that the hosting test has an nginx: one on PATH, or Debian's, unpacked in the venv.

It is not installed, because that would start a web server on this machine.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

NOTICE = "No nginx could be found or fetched, so the hosting page cannot be tested."
_FOLDER = Path(sys.prefix) / "nginx"


def find() -> str | None:
    return shutil.which("nginx") or shutil.which("nginx", path=_FOLDER / "usr" / "sbin")


def _unpack() -> None:
    _FOLDER.mkdir(exist_ok=True)
    if os.geteuid() == 0:
        subprocess.run(["apt-get", "-qq", "update"], check=False)
    subprocess.run(["apt-get", "-qq", "download", "nginx"], cwd=_FOLDER, check=False)
    for package in _FOLDER.glob("*.deb"):
        subprocess.run(["dpkg", "--extract", package, _FOLDER], check=False)


def main() -> None:
    if not find() and shutil.which("apt-get"):
        _unpack()
    if not find():
        print(NOTICE, file=sys.stderr)
        sys.exit(1 if os.environ.get("CI") else 0)


if __name__ == "__main__":
    main()
