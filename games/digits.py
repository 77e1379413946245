# Write 0 or 1 in an empty cell; equal digits may not touch (ARC151 C).
# 在空格里写 0 或 1，相邻两格的数字不能相同（ARC151 C）。
from itertools import product

def moves(row: str):
    for i, cell in enumerate(row):
        for digit in "01":
            if cell == "." and digit not in row[max(i - 1, 0):i + 2]:
                yield row[:i] + digit + row[i + 1:]

def positions(size):
    rows = map("".join, product(".01", repeat=size))
    return [row for row in rows if row and "00" not in row and "11" not in row]
