def moves(n):
    small, large = 1, n - 1
    while small < large:
        yield split(small, large)
        small, large = small + 1, large - 1
