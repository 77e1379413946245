# grundy: n and reduce(xor, [max(e for e in range(n.bit_length()) if n % p**e == 0) for p in range(2, n + 1) if n % p == 0 and all(p % d for d in range(2, isqrt(p) + 1))], 0)
# Divide n by a power of one prime.
def moves(n):
    for p in range(2, n + 1):
        if n % p == 0 and all(p % d for d in range(2, p)):
            m = n
            while m % p == 0:
                m //= p
                yield m
