"""Usage: cached.py RULES N. Prints a rules file's Grundy values up to N, with functools.cache."""

import sys
from functools import cache
from itertools import product

names = {"split": lambda *parts: parts}
source = open(sys.argv[1], encoding="utf-8").read()
exec(source, names)
moves, last = names["moves"], int(sys.argv[2])
arity = moves.__code__.co_argcount


def mex(seen):
    value = 0
    while value in seen:
        value += 1
    return value


@cache
def of_one(position):
    return mex({of_one(after) for after in moves(position)})


@cache
def of_many(*position):
    return mex({of_many(*after) for after in moves(*position)})


@cache
def of_halves(position):
    return mex({of_halves(a) ^ of_halves(b) for a, b in moves(position)})


if "positions" in names:
    values = [of_one(it) for size in range(last + 1) for it in names["positions"](size)]
elif tuple[int, ...] in moves.__annotations__.values():
    values = [of_one((last,) * last)]
elif arity > 1:
    values = [of_many(*it) for it in product(range(last + 1), repeat=arity)]
else:
    values = map(of_halves if "yield split(" in source else of_one, range(last + 1))
print(*values)
