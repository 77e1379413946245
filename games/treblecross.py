# Treblecross: mark one of n cells in a line; three marks in a row win.
# 在一行 n 个格子中轮流画叉，先连成三个的人获胜。
def moves(n):
    for i in range(n):  # to mark within two cells of a mark loses at once
        yield split(max(i - 2, 0), max(n - i - 3, 0))
