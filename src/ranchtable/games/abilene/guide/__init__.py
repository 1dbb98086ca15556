"""The guided first game of Abilene."""
