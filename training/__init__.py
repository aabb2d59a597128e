"""Trains the networks that `strong` and `expert` play with. See docs/training.md."""
