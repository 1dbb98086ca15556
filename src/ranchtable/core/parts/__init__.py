"""What a game may provide beside its rules: a lesson, a terminal scene, and what the lab needs."""
