# Move stones one stair down. Those on the first stair stay (CSES 1099).
def moves(stairs: tuple[int, ...]):
    for i in range(1, len(stairs)):
        for k in range(1, stairs[i] + 1):
            yield stairs[:i - 1] + (stairs[i - 1] + k, stairs[i] - k) + stairs[i + 1:]
