# Take at most half of the heap.
# lose: n & (n + 1) == 0
def moves(n):
    return [n - k for k in range(1, n // 2 + 1)]
