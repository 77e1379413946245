# Turn over the coin n, which shows heads, and up to two coins before it.
# grundy: 2 * n + 1 - n.bit_count() % 2
def moves(n):
    yield split()
    for i in range(n):
        yield i
        for j in range(i):
            yield split(i, j)
