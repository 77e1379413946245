def cut(n, k):
    return split(k, n - k)

def moves(n):
    for k in range(1, (n + 1) // 2):
        yield cut(n, k)
