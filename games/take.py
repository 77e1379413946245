# Take 1, 3 or 4 stones from a heap.
# 从一堆石子中取走 1、3 或 4 个。
def moves(n):
    for k in (1, 3, 4):
        if k <= n:
            yield n - k
