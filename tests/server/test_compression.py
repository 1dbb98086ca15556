"""What positions take on the wire, with each offer that a client can make."""

import pytest
from websockets.extensions.permessage_deflate import ClientPerMessageDeflateFactory as Offer

from tests.support.serving import SICK

MOVES = ["drive A66 A55 1", "undo", "drive A63 A33 3", "roll"]


def played_with(site, dice, **options):
    dice.script = ["roll 1 2"]
    access = site.new_table("abilene", [None, None, None])
    with site.sit(access, 1, 2) as others, site.sit(access, 0, **options) as anna:
        anna.answer(0, SICK[0])
        others.answer(1, SICK[1])
        others.answer(2, SICK[2])
        anna.catch_up(others.position["version"])
        for move in MOVES:
            anna.send(type="say", speaker=0, text="Is it sick?")
            assert anna.answer(0, move).get("text") is None
    return anna


def positions(client):
    return [text for text in client.received if text.startswith('{"type":"position"')]


def test_a_position_takes_a_fraction_of_its_text_and_nothing_else_is_compressed(site, dice):
    anna = played_with(site, dice)
    pairs = list(zip(anna.received, anna.frames, strict=False))
    assert [text for text, frame in pairs if text.encode() != frame] == positions(anna)
    _, *later = [len(frame) / len(text) for text, frame in pairs if text in positions(anna)]
    assert max(later) < 0.25


@pytest.mark.parametrize(
    "wish", [{}, {"server_no_context_takeover": True}, {"server_max_window_bits": 9}]
)
def test_every_client_reads_the_same_whole_positions(site, dice, wish):
    plain = played_with(site, dice, compression=None)
    assert plain.frames == []
    assert positions(played_with(site, dice, extensions=[Offer(**wish)])) == positions(plain)
