# Take a square number of stones (Project Euler 310).
# 每次取走的石子数是完全平方数（Project Euler 310）。
def moves(n):
    k = 1
    while k * k <= n:
        yield n - k * k
        k += 1
