def moves(n):
    return [split(k, n - k) for k in range(1, (n + 1) // 2)]
