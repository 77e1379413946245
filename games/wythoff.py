# Wythoff's game: take any number from one heap, or the same from both.
# 威佐夫博弈：从一堆中取任意个，或从两堆中取同样多个。
def moves(a, b):
    for k in range(1, a + 1):
        yield a - k, b
    for k in range(1, b + 1):
        yield a, b - k
    for k in range(1, min(a, b) + 1):
        yield a - k, b - k
