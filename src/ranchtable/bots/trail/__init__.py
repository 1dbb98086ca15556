"""How bots play the Trail Ride: rules of thumb, features to judge by, and their weights."""
