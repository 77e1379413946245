def moves(row: str):
    after = []
    for i in range(1, len(row)):
        if row[i - 1] == row[i] == "+":
            cells = list(row)
            cells[i - 1] = cells[i] = "-"
            after.append("".join(cells))
    return after

def positions(size):
    return ["+" * size] if size else []
