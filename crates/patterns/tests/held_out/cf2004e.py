# Codeforces 2004E, Not a Nim Problem: take from a pile an amount coprime to its size.
# grundy: 0 if n % 2 == 0 else 1 if n == 1 else sum(all(p % d for d in range(2, isqrt(p) + 1)) for p in range(2, next(d for d in range(2, n + 1) if n % d == 0) + 1))
from math import gcd

def moves(n):
    for k in range(1, n + 1):
        if gcd(n, k) == 1:
            yield n - k

def legal(n):
    return n >= 1
