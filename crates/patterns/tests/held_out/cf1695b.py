# Codeforces 1695B, Circle Game: take stones from each pile of a circle in turn; meeting an empty pile loses.
# lose: len(a) % 2 == 0 and a.index(min(a)) % 2 == 0
def moves(a: tuple[int, ...]):
    for left in range(a[0]):
        yield a[1:] + (left,)

def legal(a):
    return len(a) >= 1 and min(a) >= 1
