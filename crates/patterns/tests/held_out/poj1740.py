# POJ 1740, A New Stone Game: remove stones from a pile, then move any of its other stones to piles that are not empty.
# lose: sorted(a)[::2] == sorted(a)[1::2]
from itertools import product

def moves(a: tuple[int, ...]):
    for i in range(len(a)):
        others = a[:i] + a[i + 1:]
        for given in product(range(a[i]), repeat=len(others)):
            for kept in range(a[i] - sum(given)):
                piles = [x + g for x, g in zip(others, given)] + [kept]
                yield tuple(sorted(x for x in piles if x > 0))

def legal(a):
    return len(a) >= 1 and min(a) >= 1
