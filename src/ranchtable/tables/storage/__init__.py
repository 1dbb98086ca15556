"""The database. Only `store.Store` is used from outside this package."""
