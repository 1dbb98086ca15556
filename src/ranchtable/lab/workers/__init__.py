"""Where games are played: on any executor, in our own processes, or on a Dask cluster."""
