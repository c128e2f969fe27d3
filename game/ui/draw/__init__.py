"""Turns `Picture`s into pixels. Nothing here changes the game."""
