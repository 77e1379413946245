# AtCoder ARC046 B, 石取り大作戦: from n stones, the first player takes 1 to a and the second 1 to b; the last stone wins.
# lose: n > a and (a < b or (a == b and n % (a + 1) == 0))
def moves(n, a, b):
    for k in range(1, min(n, a) + 1):
        yield n - k, b, a

def legal(n, a, b):
    return min(n, a, b) >= 1
