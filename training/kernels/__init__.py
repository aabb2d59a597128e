"""Compiles a game's NumPy simulator and encoder into kernels that play many deals on a CPU or a GPU.

`source` runs the game's own code on one symbolic deal, and writes what it did into `deals.cu` as C.
"""
