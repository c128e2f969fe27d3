"""The logbook. Its `screen` has a `page` behind each tab: `bests`, `creatures`, `achievements` and `fish`."""
