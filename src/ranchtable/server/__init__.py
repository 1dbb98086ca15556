"""HTTP and WebSocket around the tables. docs/server.md describes the routes and messages."""
