# Take at most as many as the last move took.
# lose: n == 0 or n & -n > most
def moves(n, most):
    for k in range(1, min(n, most) + 1):
        yield n - k, k
