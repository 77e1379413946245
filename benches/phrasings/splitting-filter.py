def moves(n):
    return [split(k, n - k) for k in range(1, n) if k < n - k]
