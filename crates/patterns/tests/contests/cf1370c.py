# lose: n <= 1 or n > 2 and (n & (n - 1) == 0 or n % 4 == 2 and all(n // 2 % d for d in range(2, isqrt(n // 2) + 1)))
from math import isqrt
def moves(n):
    if n > 1:
        yield n - 1
    for d in range(1, isqrt(n) + 1):
        if n % d == 0:
            for e in (d, n // d):
                if e > 1 and e % 2:
                    yield n // e
