"""The rules of Abilene, as steps that change the state."""
