# Codeforces 1747C, Swap Game: lower the first number by 1 and swap it with another; facing a first number of 0 loses.
# lose: a[0] == min(a)
def moves(a: tuple[int, ...]):
    if a[0] > 0:
        for i in range(1, len(a)):
            b = list(a)
            b[0], b[i] = b[i], b[0] - 1
            yield tuple(b)

def legal(a):
    return len(a) >= 2 and min(a) >= 1
