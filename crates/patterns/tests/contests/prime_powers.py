# Take 1 or a power of a prime.
# grundy: n % 6
def is_power(k):
    p = 2
    while p * p <= k and k % p:
        p += 1
    if p * p > k:
        return True
    while k % p == 0:
        k //= p
    return k == 1

def moves(n):
    return [n - k for k in range(1, n + 1) if is_power(k)]
