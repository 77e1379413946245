# Chomp: eat a cell and all above and right of it, but never the corner.
# Chomp：吃掉一格及其右上方的所有格子，但不能吃左下角。
def moves(rows: tuple[int, ...]):  # the rows' lengths, from the bottom
    for i, length in enumerate(rows):
        for j in range(0 if i else 1, length):
            yield rows[:i] + tuple(min(row, j) for row in rows[i:])

def legal(rows):
    return sum(rows) > 0 and list(rows) == sorted(rows, reverse=True)
