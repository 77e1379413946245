def moves(a, b):
    k = 1
    while k <= max(a, b):
        if k <= a:
            yield a - k, b
        if k <= b:
            yield a, b - k
        if k <= a and k <= b:
            yield a - k, b - k
        k += 1
