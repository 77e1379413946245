# Take one stone from each of some heaps (CSES 2208).
# 任选若干堆，每堆各取走一个（CSES 2208）。
from itertools import product

def moves(heaps: tuple[int, ...]):
    for after in product(*[(h, h - 1) if h else (0,) for h in heaps]):
        if after != heaps:
            yield after
