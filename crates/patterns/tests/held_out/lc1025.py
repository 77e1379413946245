# LeetCode 1025, Divisor Game: subtract from n one of its divisors below n.
# lose: n % 2 == 1
def moves(n):
    for x in range(1, n):
        if n % x == 0:
            yield n - x

def legal(n):
    return n >= 1
