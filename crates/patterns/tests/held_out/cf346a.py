# Codeforces 346A, Alice and Bob: add to a set the difference of two of its numbers, if it is not there yet.
# lose: (max(a) // reduce(gcd, a) - len(a)) % 2 == 0
def moves(a: tuple[int, ...]):
    for x in a:
        for y in a:
            if x > y and x - y not in a:
                yield tuple(sorted(a + (x - y,)))

def legal(a):
    return len(a) >= 2 and min(a) >= 1 and len(set(a)) == len(a)
