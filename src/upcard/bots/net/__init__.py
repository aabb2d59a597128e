"""The trained networks: what they see, how they are stored and how they are run."""
