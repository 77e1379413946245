# Codeforces 1965A, Everything Nim: take the same number from every pile that is not empty.
# lose: next((i for i, x in enumerate(sorted(set(a))) if x != i + 1), len(set(a)) - 1) % 2 == 1
def moves(a: tuple[int, ...]):
    if a:
        for k in range(1, min(a) + 1):
            yield tuple(x - k for x in a if x > k)

def legal(a):
    return len(a) >= 1 and min(a) >= 1
