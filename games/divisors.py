# Subtract a divisor other than 1 and n (Codeforces 1537D).
# 减去 n 的一个约数，但不能是 1 或 n（Codeforces 1537D）。
def moves(n):
    return [n - d for d in range(2, n) if n % d == 0]
