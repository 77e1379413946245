# Codeforces 768E, Game of Stones: take any number from a pile, but never an amount already taken from it.
# grundy: (isqrt(8 * n + 1) - 1) // 2
def moves(n, used=frozenset()):
    for k in range(1, n + 1):
        if k not in used:
            yield n - k, used | {k}
