"""Every assertion here holds under CPython too."""
from __future__ import annotations
import functools, sys
import math as m
from functools import cache, lru_cache
from itertools import *
from typing import List, Tuple

sys.setrecursionlimit(10**6)
Row = Tuple[int, ...]
total: NeverEvaluated = 0


def scopes():
    global total, made_inside
    total += 1
    made_inside = 7
    count = 0

    def bump(by=1):
        nonlocal count
        count += by
        return lambda: count

    read = bump()
    bump(by=5)
    assert read() == 6
    assert [f() for f in [lambda: k for k in range(3)]] == [2, 2, 2]
    assert [f() for f in [[lambda: k for k in range(n)][0] for n in (1, 2)]] == [0, 1]
    k = [1, 2]
    assert [k for k in k] == k
    assert any((last := x) > 1 for x in (1, 2, 3)) and last == 2
    lazy = ((seen := x) for x in k)
    k.append(3)
    assert list(lazy) == [1, 2, 3] and seen == 3
    min = max
    assert min(1, 2) == 2 and min(x for x in k) == 3


def assignments(a, b):
    a, b = b, a + b
    assert (a, b) == (2, 3)
    a = b and a
    b = [b for _ in range(a)]
    assert b == [3, 3] and a + (a := 10) + a == 22
    b, c = b
    first, *middle, (y, z) = 1, 2, 3, "ab"
    assert (b, c, first, middle, y, z) == (3, 3, 1, [2, 3], "a", "b")
    alias = row = [0, 1, 2, 3]
    i = row[i] = 2
    row += [4]
    row[0] -= 1
    row[1:2] += [9]
    del row[-1], row[2:4]
    assert alias == [-1, 1, 3]
    assert (*row, *"a") == (-1, 1, 3, "a") and {**{1: 2}, 3: 4} == {1: 2, 3: 4}


def loops():
    log = []
    for k in range(5, 0, -2):
        for j in range(k):
            if j == 1:
                continue
            if j == 3:
                break
        else:
            log.append(k)
        k = 100
    while len(log) < 3:
        log.append(0)
    else:
        log.append(-1)
    for x in log:
        if x == 3:
            log.append(8)
    assert log == [3, 1, 0, -1, 8]
    for a, b in zip(range(9), "xy"):
        pass
    assert (a, b) == (1, "y")
    assert [(i, p, q) for i, (p, q) in enumerate(["ab", "cd"])] == [(0, "a", "b"), (1, "c", "d")]
    assert [k for k in range(2**62, 2**62 - 1 + 2**62, 2**62)] == [2**62]
    assert tuple(tuple(j if j else k for j in range(k)) for k in (1, 2)) == ((1,), (2, 1))
    assert {k: k % 2 for k in range(4) if k if k < 3} == {1: 1, 2: 0}
    assert max((k for k in ()), default=4) == 4 and sum(k > 0 for k in log) == 3
    assert not all(1 // k for k in (2, 0)) and {k % 2 for k in log} == {0, 1}


def parameters(a, /, b=2, *rest, c, d=4):
    return a, b, rest, c, d


def naturals(log):
    n = 0
    while True:
        log.append(n)
        yield n
        n += 1


def leaves(tree):
    if isinstance(tree, int):
        yield tree
        return
    yield from (leaf for child in tree for leaf in leaves(child))


def moves(a, b):
    yield a - b
    yield a, b
    yield (a,) + (b,) + tuple(k for k in range(2))


@cache
@lru_cache(maxsize=None)
@functools.cache
def fibonacci(n):
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)


scopes()
assignments(1, 2)
loops()
assert (total, made_inside) == (1, 7)
assert parameters(1, c=3) == (1, 2, (), 3, 4)
assert parameters(*range(4), d=0, c=9) == (0, 1, (2, 3), 9, 0)
log = []
assert next(n for n in naturals(log) if n > 1) == 2 and log == [0, 1, 2]
assert list(leaves((1, (2, (3,)), 4))) == [1, 2, 3, 4]
assert list(moves({1, 2}, {2})) == [{1}, ({1, 2}, {2}), ({1, 2}, {2}, 0, 1)]
assert list(moves(5, 3)) == [2, (5, 3), (5, 3, 0, 1)]
assert fibonacci(90) == 2880067194370816120
assert (1 < 2 < 2, 0 or "" or None, 1 and 2, not 3 > 2 > 1) == (False, None, 2, False)
assert (-7 // 2, -7 % 2, min(True, 1), -9223372036854775808 < 0) == (-4, 1, True, True)
assert f"{total=} {'a'!r:>{total + 4}} {{}}" == "total=1   'a' {}"
assert m.gcd(4, 6) == 2 and len(list(product("ab", repeat=2))) == 4
product = sum = sum([1, 2])
assert product == 3
finished = True

if __name__ == "__main__":
    print(1 / 2)
