# HDU 2147, kiki's game: move a coin left, down or diagonally down-left, from the top right corner of an n by m board.
# lose: n % 2 == 1 and m % 2 == 1
def moves(n, m):
    if n > 1:
        yield n - 1, m
    if m > 1:
        yield n, m - 1
    if n > 1 and m > 1:
        yield n - 1, m - 1

def legal(n, m):
    return n >= 1 and m >= 1
