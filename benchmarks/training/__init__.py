"""The parts of `benchmarks.tune_search`, which teaches the search to judge positions."""
