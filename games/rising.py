# Shrink one heap, keeping the row non-decreasing (Luogu P3480).
# 减少一堆石子，但各堆须保持单调不减（洛谷 P3480）。
def moves(heaps: tuple[int, ...]):
    for i, h in enumerate(heaps):
        for smaller in range(heaps[i - 1] if i else 0, h):
            yield heaps[:i] + (smaller,) + heaps[i + 1:]

def legal(heaps):
    return list(heaps) == sorted(heaps)
