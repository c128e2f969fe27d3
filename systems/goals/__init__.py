"""The systems of a voyage's stage: they keep its `Tally`, and end it when its goal is met."""
