"""Whole games.

A person plays a `session`, with its `clock` and `steering`; `seats` adds bots as rivals. Bots play a `batch`,
or a `tournament` with its `standings`, on `workers` in other processes. `trips` compares finders.
"""
