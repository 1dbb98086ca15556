"""A module for each game, with `choose(world, seat, rng)`. The world is a sampled one."""
