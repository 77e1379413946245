# Nim in which taking the last stone loses.
# lose: reduce(xor, heaps, 0) == (max(heaps, default=0) <= 1)
PLAY = "misere"

def moves(heaps: tuple[int, ...]):
    for i, h in enumerate(heaps):
        for k in range(h):
            yield heaps[:i] + (k,) + heaps[i + 1:]
