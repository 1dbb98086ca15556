import pytest

from tests.support.advising import HeldThinking
from tests.support.serving import Dice, serving


@pytest.fixture
def dice():
    return Dice()


@pytest.fixture
def db(tmp_path):
    return tmp_path / "games.db"


@pytest.fixture
def site(db, dice):
    with serving(db, dice) as running:
        yield running


@pytest.fixture
def held():
    return HeldThinking()


@pytest.fixture
def slow_site(db, dice, held):
    """Its bots and hints wait for `held` to be answered."""
    with serving(db, dice, thinking=held) as running:
        yield running
