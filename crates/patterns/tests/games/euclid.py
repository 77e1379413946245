# Take a multiple of the smaller number from the larger. Making 0 wins.
def moves(a, b):
    if a > 0 and b > 0:
        for k in range(1, a // b + 1):
            yield a - k * b, b
        for k in range(1, b // a + 1):
            yield a, b - k * a
