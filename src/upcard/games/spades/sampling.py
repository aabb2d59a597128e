"""Sampling needs to know nothing special of Whist: the view says that the dealer holds the turned card."""

from upcard.sampling.part import Sampling

SAMPLING = Sampling()
