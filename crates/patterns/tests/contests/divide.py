# Divide by 2 to 9, rounding up, until 1 is left.
# lose: n <= 1 or any(9 * 18**k < n <= 18**(k + 1) for k in range(9))
def moves(n):
    if n > 1:
        for k in range(2, 10):
            yield (n + k - 1) // k
