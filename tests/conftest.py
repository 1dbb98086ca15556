import pytest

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
