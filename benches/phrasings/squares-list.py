from math import isqrt

def moves(n):
    return [n - k ** 2 for k in range(1, isqrt(n) + 1)]
