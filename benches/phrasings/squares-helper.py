def squares(limit):
    return [k * k for k in range(1, int(limit ** 0.5) + 1)]

def moves(n):
    for square in squares(n):
        yield n - square
