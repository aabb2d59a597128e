"""Many deals played in step, as arrays: the ground for training and for search."""
