def bite(rows, i, j):
    after = list(rows)
    for k in range(i, len(after)):
        after[k] = min(after[k], j)
    return after

def moves(rows: list[int]):
    for i in range(len(rows)):
        for j in range(rows[i]):
            if i or j:
                yield bite(rows, i, j)
