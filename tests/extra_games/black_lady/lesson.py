"""The test game needs no lesson."""

EXERCISES = ()
