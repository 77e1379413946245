# Turn two adjacent + into -.
def moves(row: str):
    for i in range(len(row) - 1):
        if row[i:i + 2] == "++":
            yield row[:i] + "--" + row[i + 2:]

def positions(size):
    return ["+" * size] if size else []
