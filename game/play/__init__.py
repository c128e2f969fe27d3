"""Whole games: a `session` for a person, with its `clock` and `steering`, and a `batch` for bots."""
