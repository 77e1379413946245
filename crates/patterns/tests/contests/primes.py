# Take a prime number of stones. No formula is known.
from functools import cache
from math import isqrt

@cache
def is_prime(p):
    return all(p % d for d in range(2, isqrt(p) + 1))

def moves(n):
    return [n - p for p in range(2, n + 1) if is_prime(p)]
