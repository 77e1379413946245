# Throw one heap away, and split the other into two that are not empty.
# lose: a % 2 == 1 and b % 2 == 1
def moves(a, b):
    for h in (a, b):
        for k in range(1, h):
            yield k, h - k

def legal(a, b):
    return a > 0 and b > 0
