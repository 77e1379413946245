# POJ 2484, A Funny Game: from a circle of n coins, take one coin or two that touch; gaps stay.
# lose: n >= 3
def moves(n, taken=frozenset()):
    for i in range(n):
        if i not in taken:
            yield n, taken | {i}
            j = (i + 1) % n
            if j != i and j not in taken:
                yield n, taken | {i, j}

def legal(n, taken=frozenset()):
    return n >= 1
