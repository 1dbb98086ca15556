"""The rules of the Trail Ride, as steps that change the state."""
