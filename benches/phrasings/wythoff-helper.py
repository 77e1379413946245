def line(a, b, da, db):
    a, b = a - da, b - db
    while a >= 0 and b >= 0:
        yield a, b
        a, b = a - da, b - db

def moves(a, b):
    for da, db in (1, 0), (0, 1), (1, 1):
        yield from line(a, b, da, db)
