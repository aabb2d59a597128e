"""The batched simulator, which plays many deals in step for training and for search."""
