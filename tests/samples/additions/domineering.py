# Domineering: on a board such as .../.#., Left places dominoes upright and Right flat.
# Domineering：在棋盘（如 .../.#.）上，左方竖着放骨牌，右方横着放。
def place(board, upright):
    rows = board.split("/")
    down = max(map(len, rows)) + 1
    board = "/".join(row + "#" * (down - 1 - len(row)) for row in rows)
    for i in range(len(board)):
        j = i + (down if upright else 1)
        if board[i] == "." == board[j:j + 1]:
            after = board[:i] + "#" + board[i + 1:j] + "#" + board[j + 1:]
            yield named(after, split(*[canonical(part, turn=False) for part in parts(after)]))

def left(board: str):
    yield from place(board, True)

def right(board: str):
    yield from place(board, False)

def positions(size):
    return ["/".join(["." * size] * rows) for rows in range(1, min(size, 3) + 1)]
