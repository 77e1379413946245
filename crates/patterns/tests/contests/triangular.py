# Take a triangular number of stones. No formula is known.
def moves(n):
    k = 1
    while k * (k + 1) // 2 <= n:
        yield n - k * (k + 1) // 2
        k += 1
