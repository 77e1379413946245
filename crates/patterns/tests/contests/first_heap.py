# Take from the first heap that is left.
# lose: next((i for i, h in enumerate(heaps) if h > 1), len(heaps) + 1) % 2 == 1
def moves(heaps: tuple[int, ...]):
    if heaps:
        yield heaps[1:]
        for k in range(1, heaps[0]):
            yield (k,) + heaps[1:]

def legal(heaps):
    return 0 not in heaps
