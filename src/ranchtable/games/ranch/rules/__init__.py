"""The rules of Fantasy Ranch, as steps that change the state."""
