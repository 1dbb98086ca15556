"""The Trail Ride in the terminal."""
