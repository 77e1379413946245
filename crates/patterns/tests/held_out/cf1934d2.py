# Codeforces 1934D2, XOR Break (Game Version): keep one of two numbers, and break it into two smaller positive ones whose XOR it is.
# lose: a.bit_count() % 2 == 1 and b.bit_count() % 2 == 1
def moves(a, b):
    for p in a, b:
        for x in range(1, p):
            if p ^ x < p:
                yield x, p ^ x

def legal(a, b):
    return a >= 1 and b >= 1
