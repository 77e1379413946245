# grundy: next(k for k in range(64) if not ((a - 1) | (b - 1)) >> k & 1)
def moves(a, b):
    for n in (a, b):
        for x in range(1, n):
            yield x, n - x
def legal(a, b):
    return a >= 1 and b >= 1
