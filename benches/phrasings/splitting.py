# Grundy's game: split a heap into two of different sizes.
def moves(n):
    for k in range(1, (n + 1) // 2):
        yield split(k, n - k)
