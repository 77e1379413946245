# Knock down one pin, or two neighbours.
def moves(n):
    for k in (1, 2):
        for left in range((n - k) // 2 + 1):
            yield split(left, n - k - left)
