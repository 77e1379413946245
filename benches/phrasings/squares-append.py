def moves(n):
    left, k = [], 1
    while k * k <= n:
        left.append(n - k * k)
        k += 1
    return left
