"""A share, with its standard error."""

from collections.abc import Sequence
from math import sqrt


def rate(marks: Sequence[bool]) -> str:
    if not any(marks):
        return "0" if marks else "no cases"
    share = sum(marks) / len(marks)
    return f"{share:.1%} ± {sqrt(share * (1 - share) / len(marks)):.1%}"
