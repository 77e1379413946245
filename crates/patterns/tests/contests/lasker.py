# Take any number, or split the heap in two.
# grundy: n + (n % 4 == 3) - (n % 4 == 0 and n > 0)
def moves(n):
    yield from range(n)
    for k in range(1, n // 2 + 1):
        yield split(k, n - k)
