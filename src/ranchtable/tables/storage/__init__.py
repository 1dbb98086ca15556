"""The database. The tables use it through `store.Store` alone."""
