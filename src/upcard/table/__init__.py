"""Seats, undo and the messages to and from a screen. No I/O and no clock."""
