# HDU 2897, 邂逅明下: take p to q of n coins, or all if fewer than p are left; whoever takes the last coin loses.
# lose: 0 < n % (p + q) <= p
PLAY = "misere"

def moves(n, p, q):
    if 0 < n < p:
        yield 0, p, q
    for k in range(p, min(q, n) + 1):
        yield n - k, p, q

def legal(n, p, q):
    return n >= 1 and 1 <= p <= q
