# Take 1, 2 or 6.
# lose: n % 7 in (0, 3)
def moves(n):
    return [n - k for k in (1, 2, 6) if k <= n]
