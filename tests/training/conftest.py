from tests.training.support import cpu

__all__ = ["cpu"]
