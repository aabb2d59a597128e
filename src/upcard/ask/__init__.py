"""Asking the coach about a hand from real life, a tap at a time."""
