# Codeforces 78C, Beaver Game: of n logs of length m, gnaw one into two or more equal whole parts of length at least k.
# lose: n % 2 == 0 or not any(m % d == 0 for d in range(k, m))
def moves(n, m, k):
    for parts in range(2, m + 1):
        if n > 0 and m % parts == 0 and m // parts >= k:
            yield split((n - 1, m, k), (parts, m // parts, k))

def legal(n, m, k):
    return min(n, m, k) >= 1
