"""The guided first games of the Trail Ride."""
