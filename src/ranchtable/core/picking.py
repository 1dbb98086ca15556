"""Picking at random, as `random.Random` does it but without its Python frames."""

from random import Random


def pick(rng: Random, numbers: list[int]) -> int:
    count = len(numbers)
    assert count, "there is nothing to pick from"
    bits = count.bit_length()
    place = rng.getrandbits(bits)
    while place >= count:
        place = rng.getrandbits(bits)
    return numbers[place]
