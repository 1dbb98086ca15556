import shutil
import sys
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def workshop(tmp_path, monkeypatch):
    """Each test runs in a folder of its own, in which a user's bots lie as `mine.py`."""
    shutil.copy(Path(__file__).with_name("bots.py"), tmp_path / "mine.py")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield
    sys.modules.pop("mine", None)
