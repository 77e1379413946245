# Cram: place a domino on two empty cells of a board such as .../.#./...
# Cram：在棋盘（如 .../.#./...）的两个相邻空格上放一块骨牌。
def moves(board: str):
    rows = board.split("/")
    down = max(map(len, rows)) + 1
    board = "/".join(row + "#" * (down - 1 - len(row)) for row in rows)
    for i in range(len(board)):
        for j in (i + 1, i + down):
            if board[i] == "." == board[j:j + 1]:
                after = board[:i] + "#" + board[i + 1:j] + "#" + board[j + 1:]
                yield named(after, split(*map(canonical, parts(after))))

def positions(size):
    return ["/".join(["." * size] * rows) for rows in range(1, min(size, 3) + 1)]
