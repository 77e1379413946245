# Nim with any number of heaps.
def moves(heaps: tuple[int, ...]):
    for i, h in enumerate(heaps):
        for k in range(h):
            yield heaps[:i] + (k,) + heaps[i + 1:]
