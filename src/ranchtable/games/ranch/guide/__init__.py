"""The guided first games of Fantasy Ranch."""
