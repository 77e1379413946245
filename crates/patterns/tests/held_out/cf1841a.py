# Codeforces 1841A, Game with Board: from n ones, replace two or more equal numbers by their sum; whoever cannot move wins.
# lose: n <= 4
PLAY = "misere"

def moves(n, board=None):
    if board is None:
        board = (1,) * n
    for x in set(board):
        count = board.count(x)
        rest = [y for y in board if y != x]
        for k in range(2, count + 1):
            yield n, tuple(sorted(rest + [x] * (count - k) + [x * k]))

def legal(n, board=None):
    return n >= 2
