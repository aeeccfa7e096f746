"""Numbers are three-character strings (Q2.3). A set of digits is a bit mask, with bit d for digit d."""

from functools import cache

ALL_DIGITS = (1 << 10) - 1


def is_number(text: str) -> bool:
    """Q2.4."""
    return len(text) == 3 and text.isascii() and text.isdigit()


@cache
def digits_of(number: str) -> int:
    return 1 << int(number[0]) | 1 << int(number[1]) | 1 << int(number[2])


def spelt(digits: int) -> str:
    """`028`."""
    return "".join(str(digit) for digit in range(10) if digits >> digit & 1)


def left(crossed: int) -> str:
    """The digits still available."""
    return spelt(ALL_DIGITS & ~crossed)


@cache
def numbers_without(crossed: int) -> tuple[str, ...]:
    """Every number that can still be written, ascending (Q2.1, Q2.4)."""
    free = left(crossed)
    return tuple([a + b + c for a in free for b in free for c in free])
