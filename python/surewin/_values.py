"""Turns a user's own table, however it is held, into what the command reads."""

from __future__ import annotations

import builtins
import json
import keyword
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from ._rules import Outcome

#: Longer tuples are taken for rows.
PLAIN_NAMES = "abcd"
#: What a formula may call.
CALLED = {"isqrt", "gcd", "reduce", "xor", *vars(builtins)}


def encode(
    values: Iterable[Any], start: int, names: Sequence[str] | str | None, scores: bool
) -> str:
    if isinstance(values, Mapping):
        if start:
            raise TypeError("start is for a list: a dict's keys are its positions")
        pairs = [(plain(key), value) for key, value in values.items()]
    elif isinstance(values, (set, frozenset)) or not is_collection(values):
        raise TypeError("guess takes a game's name, a rules file, or a list or dict of values")
    else:
        values = list(values)
        if values and all(isinstance(it, tuple) and len(it) == 2 for it in values):
            raise TypeError("give pairs of position and value as dict(pairs), or a grid as lists")
        pairs = list(cells(values, start, ()))
    pairs = [pair for pair in pairs if pair[1] is not None]
    if not pairs:
        raise ValueError("there are no values")
    positions = [position for position, _ in pairs]
    if isinstance(names, str):
        names = names.replace(",", " ").split()
    names = list(names or usual_names(positions))
    is_usable = all(it.isidentifier() and not keyword.iskeyword(it) for it in names)
    if not is_usable or any(it in CALLED for it in names) or len(set(names)) < len(names):
        raise ValueError(f"names must be distinct Python names of no function, not {names}")
    rows = [(arguments(position, names), judged(position, value)) for position, value in pairs]
    if len({tuple(map(type, row[0])) for row in rows}) > 1:
        raise ValueError("the positions are not all of one kind")
    kind = kind_of([value for _, value in rows], scores)
    if kind == "lose":
        rows = [(position, int(not value)) for position, value in rows]
    return json.dumps({"names": names, "kind": kind, "rows": rows})


def kind_of(values: list[int], scores: bool) -> str:
    if any(isinstance(it, bool) for it in values):
        if scores:
            raise ValueError("scores are whole numbers, not outcomes")
        return "lose"
    return "score" if scores or min(values) < 0 else "grundy"


def is_collection(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, (str, bytes))


def cells(values: Iterable[Any], start: int, place: tuple[int, ...]) -> Iterator[tuple[Any, Any]]:
    for number, value in enumerate(values, start):
        if isinstance(value, Mapping):
            raise TypeError("give one dict whose keys are whole positions, not a list of dicts")
        if is_collection(value):
            yield from cells(value, start, (*place, number))
        else:
            yield plain((*place, number) if place else number), value


def without_numpy(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else value


def plain(value: Any) -> Any:
    """With NumPy's numbers as Python's, and lists as tuples."""
    value = without_numpy(value)
    if isinstance(value, str):
        return value
    if is_collection(value):
        return tuple(map(plain, sorted(value) if isinstance(value, (set, frozenset)) else value))
    if not isinstance(value, int) or abs(value) >= 2**63:
        raise ValueError(f"a position holds strings and whole numbers of 64 bits, not {value!r}")
    return value


def usual_names(positions: list[Any]) -> list[str]:
    first = positions[0]
    if not isinstance(first, tuple):
        return ["s" if isinstance(first, str) else "n"]
    is_fixed = all(isinstance(it, tuple) and len(it) == len(first) for it in positions)
    is_few = 2 <= len(first) <= len(PLAIN_NAMES)
    return list(PLAIN_NAMES[: len(first)]) if is_fixed and is_few else ["row"]


def arguments(position: Any, names: list[str]) -> tuple[Any, ...]:
    if len(names) == 1:
        return (position,)
    if not isinstance(position, tuple) or len(position) != len(names):
        raise ValueError(f"the position {position!r} does not have a part for each of {names}")
    return position


def judged(position: Any, value: Any) -> int:
    """A Grundy value, a score, or a `bool` that is false where the mover loses."""
    if isinstance(value, Outcome):
        return value is not Outcome.LOSS
    value = without_numpy(value)
    if not isinstance(value, int) or abs(value) >= 2**63:
        raise ValueError(
            f"the value at {position!r} is {value!r}: give a Grundy value or a score, "
            "True where the mover wins and False where not, or None to leave it out"
        )
    return value
