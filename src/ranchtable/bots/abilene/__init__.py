"""How bots play Abilene: rules of thumb, features to judge by, and their weights."""
