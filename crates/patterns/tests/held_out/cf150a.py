# Codeforces 150A, Win or Freeze: replace the number by a divisor other than 1 and itself; whoever cannot move wins.
# lose: sum(q % p**e == 0 for p in range(2, q + 1) if q % p == 0 and all(p % d for d in range(2, isqrt(p) + 1)) for e in range(1, q.bit_length())) == 2
PLAY = "misere"

def moves(q):
    return [d for d in range(2, q) if q % d == 0]

def legal(q):
    return q >= 1
