"""Which of two dates or times is the earlier, however they are written."""

import re

from .cells import is_date

_CLOCK = re.compile(r"(?<![\d.])(\d\d?)[:.h](\d\d)(?::(\d\d))?(?![.\d])")
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_HALF_DAY, _YEAR = 12 * 60 * 60, 12 * 31


def runs_back(first: str, second: str) -> bool:
    """Whether the shortest step from one to the other is backwards. So 23:50 is before 0:10, and 12:50 before 1:10."""
    if not (is_date(first) and is_date(second)):
        return False
    days = [_step(one, other, _YEAR) for one in _days(first) for other in _days(second)]
    seconds = [_step(one, other, _HALF_DAY) for one in _seconds(first) for other in _seconds(second)]
    return (min(days, key=abs, default=0) or sum(seconds)) < 0


def _step(start: int, end: int, cycle: int) -> int:
    return (end - start + cycle // 2) % cycle - cycle // 2


def _seconds(cell: str) -> list[int]:
    return [int(hour) * 3600 + int(minute) * 60 + int(second or 0) for hour, minute, second in _CLOCK.findall(cell)[:1]]


def _days(cell: str) -> list[int]:
    """The days of the year that a date could be. 3/5 is two."""
    text = _CLOCK.sub(" ", cell).lower()
    numbers = [int(each) for each in re.findall(r"(?<!\d)\d\d?(?!\d)", text)[:2]]
    named = [(month, day) for month, name in enumerate(_MONTHS, 1) if name in text for day in numbers[:1]]
    pairs = [(numbers[0], numbers[1]), (numbers[1], numbers[0])] if numbers[1:] else []
    is_iso = re.match(r"\d{4}", text)
    return [month * 31 + day for month, day in named or (pairs[:1] if is_iso else pairs) if month <= 12]
