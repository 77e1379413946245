# AtCoder ARC137 C, Distinct Numbers: replace the largest number of a set by a smaller one, not negative, that is not in it.
# lose: a[-1] - a[-2] == 1 and (a[-1] - len(a)) % 2 == 1
def moves(a: tuple[int, ...]):
    for x in range(a[-1]):
        if x not in a:
            yield tuple(sorted(a[:-1] + (x,)))

def legal(a):
    return len(a) >= 2 and all(x < y for x, y in zip(a, a[1:]))
