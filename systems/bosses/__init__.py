"""One system for each boss's pattern, built on `pattern`; `wound` and `strike` judge who hurts whom.

roam -> warn -> strike -> roam, or dazed -> hurt if a player gets there in time
"""
