from random import Random

import pytest

from tests.support import command

MODES = ["ranch-greenhorn", "ranch-wrangler", "ranch-boss"]


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODES)
def test_a_person_who_types_numbers_reaches_the_end(mode):
    typed = Random(1).choices(["", *map(str, range(1, 9))], k=3000)
    status, out, _ = command.ranchtable(
        "play", mode, "--seats", "human,random", "--seed", 1, typed=typed
    )
    assert status == 0
    assert "Round 5 of 5 begins." in out
    assert out.rstrip().endswith(("wins!", "win!"))
    ending = out.partition("All 5 rounds have been played.")[2]
    assert "open area" in ending
    assert ("friend" in ending) == (mode != "ranch-greenhorn")
