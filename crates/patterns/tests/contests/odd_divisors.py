# Subtract 1, or divide by an odd divisor above 1, until 1 is left.
# lose: n <= 1 or n > 2 and n & (n - 1) == 0 or n > 2 and n % 4 == 2 and all(n % d for d in range(3, isqrt(n // 2) + 1, 2))
def moves(n):
    if n > 1:
        yield n - 1
        for d in range(3, n + 1, 2):
            if n % d == 0:
                yield n // d
