"""The load test: real games over WebSockets on loopback. Run it with `make load`."""
