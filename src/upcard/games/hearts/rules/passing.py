"""Where the three cards go."""

PASSED = 3
LEFT = "left"
RIGHT = "right"
ACROSS = "across"
HOLD = "hold"
SEATS_AWAY = {LEFT: 1, RIGHT: -1, ACROSS: 2, HOLD: 0}
"""The seats are counted clockwise, from the one that passes to the one that receives."""
