def moves(r: tuple[int, ...]):
    return [tuple([r[k] if k < i else min(r[k], j) for k in range(len(r))])
            for i in range(len(r)) for j in range(r[i]) if (i, j) != (0, 0)]
