# Take one, or turn a heap of 2x into K heaps of x (Codeforces 603C).
# 取走一个，或把一堆 2x 个变成 K 堆 x 个（Codeforces 603C）。
K = 1

def moves(n):
    if n > 0:
        yield n - 1
        if n % 2 == 0:
            yield split(*[n // 2] * K)
