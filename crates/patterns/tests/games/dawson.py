# Knock down two neighbours: octal 0.07.
def moves(n):
    for left in range((n - 2) // 2 + 1):
        yield split(left, n - 2 - left)
