"""What a number is worth against rivals who write any of their legal numbers with equal chance.

Sets of numbers are bit masks here, with bit n for number n, so that counting them is one operation.
"""

from functools import cache, lru_cache

from ..options import ROUNDS_IN_SET, SuzieQOptions
from ..rules.digits import ALL_DIGITS, digits_of, numbers_without
from ..rules.scoring import face_value

_EVERY_NUMBER = (1 << 1000) - 1
_RIVAL_SURVIVES = 0.6  # the chance that a higher number gets past each of the other players
_FUTURE_SHARE = 0.12  # of a digit's value, for each round in which it could still have led a number


@cache
def _containing(digits: int) -> int:
    """The numbers with any of these digits."""
    if digits & (digits - 1):
        return _containing(digits & -digits) | _containing(digits & (digits - 1))
    return _EVERY_NUMBER - sum(1 << int(number) for number in numbers_without(digits))


@lru_cache(maxsize=256)
def expected_points(own: int, rivals: tuple[int, ...], index: int, options: SuzieQOptions) -> tuple[float, ...]:
    """For each legal number, given the digits crossed out by its writer and by the rivals."""
    fields = [_EVERY_NUMBER & ~_containing(crossed) for crossed in rivals if crossed != ALL_DIGITS]
    sizes = [field.bit_count() for field in fields]
    survives = _RIVAL_SURVIVES ** (len(fields) - 1)
    rounds_left = ROUNDS_IN_SET - 1 - index
    values = []
    for number in numbers_without(own):
        digits = digits_of(number)
        sharing = _containing(digits)
        lower = (1 << int(number)) - 1
        higher = _EVERY_NUMBER ^ (lower << 1 | 1)
        threats = higher & (~sharing if options.mode == "different" else sharing)
        unshared = lowest = highest = 1.0
        for field, size in zip(fields, sizes, strict=True):
            unshared *= 1 - (field & lower & sharing).bit_count() / size
            lowest *= 1 - (field & lower).bit_count() / size
            highest *= 1 - survives * (field & threats).bit_count() / size
        passes = unshared if options.mode == "different" else lowest + 1 - unshared
        spent = sum(map(int, set(number))) * _FUTURE_SHARE * rounds_left
        gain = face_value(number, index) + digits.bit_count() + highest * options.bonus[index] - spent
        values.append(passes * gain)
    return tuple(values)
