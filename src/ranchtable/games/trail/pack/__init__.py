"""The files of a pack that belong to the Trail Ride."""
