# HDU 5795, A Simple Nim: take any number from a heap, or split it into three heaps that are not empty.
# grundy: n + 1 if n % 8 == 7 else n - 1 if n > 0 and n % 8 == 0 else n
def moves(n):
    for left in range(n):
        yield left
    for a in range(1, n):
        for b in range(1, n - a):
            yield split(a, b, n - a - b)
