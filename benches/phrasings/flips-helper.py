def flip(row, i):
    return f"{row[:i]}--{row[i + 2:]}"

def moves(row: str):
    i = row.find("++")
    while i >= 0:
        yield flip(row, i)
        i = row.find("++", i + 1)

def positions(size):
    return ["+" * size] if size else []
