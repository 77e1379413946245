# grundy: n and 2 * n - 1 - bin(n - 1).count("1") % 2
# A bean n bottles from the end becomes two beans nearer to it.
def moves(n):
    return [split(j, k) for j in range(n) for k in range(j + 1)]
