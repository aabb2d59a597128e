"""The large network with no search. In a match it is `benchmarks.large:Large`."""

from upcard.bots.strong import StrongBot


class Large(StrongBot):
    size = "large"
