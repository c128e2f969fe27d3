"""One system for each sea creature, and those that judge when one is beaten.

A creature is a ghost, so pellets, finders and the X-ray work on it as on any other. Its own system changes
only its goal, its `boost` and its look.
"""
