# Codeforces 1451D, Circle Game: move a token from the origin k right or k up, staying within distance d of the origin.
# lose: (lambda z: (z * z + (z + 1) ** 2) * k * k > d * d)(isqrt(d * d // (2 * k * k)))
def moves(d, k, token=None):
    x, y = token or (0, 0)
    for nx, ny in (x + k, y), (x, y + k):
        if nx * nx + ny * ny <= d * d:
            yield d, k, (nx, ny)

def legal(d, k, token=None):
    return 1 <= k <= d
