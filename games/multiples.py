# Take from one heap a multiple of the last take (Luogu P7413).
# 从一堆中取石子，个数须是上一次所取个数的倍数（洛谷 P7413）。
def moves(heaps: tuple[int, ...]):  # counted in units of the last take
    for i, h in enumerate(heaps):
        for k in range(1, h + 1):
            after = [x // k for x in heaps]
            after[i] -= 1
            yield after
