def moves(a, b):
    return ([(x, b) for x in range(a)] + [(a, y) for y in range(b)]
            + [(a - k, b - k) for k in range(1, min(a, b) + 1)])
