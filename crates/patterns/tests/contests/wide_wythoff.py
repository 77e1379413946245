# Take from one heap, or from both in amounts that differ by at most 1.
# lose: (a - b) % 2 == 0 and min(a, b) == isqrt((a - b)**2 // 2)
def moves(a, b):
    for x in range(1, a + 1):
        yield a - x, b
        for y in range(max(1, x - 1), min(b, x + 1) + 1):
            yield a - x, b - y
    for y in range(1, b + 1):
        yield a, b - y
