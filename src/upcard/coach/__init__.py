"""Hints, reviews and shared deals: see docs/coach.md. A module here imports NumPy only once it must think."""
