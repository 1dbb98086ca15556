"""Measurements that are too slow for tests. docs/ has their figures."""
