# Ruler: replace the heap n by the heaps k, ..., n-1, for any k from 1 to n.
# 尺子游戏：任选 1 到 n 之间的 k，把 n 这一堆换成 k, ..., n-1 各一堆。
def moves(n):
    for k in range(1, n + 1):
        yield split(*range(k, n))
