"""The Trail Ride at its three levels. docs/rules/trail.md has the rules, T1 to T24."""
