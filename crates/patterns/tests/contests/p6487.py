# lose: n == 0 or most < reduce(lambda t, f: (t[0] - f, f) if t[0] >= f else t, reduce(lambda t, _: [t[0] + t[1]] + t, range(88), [2, 1]), (n, 0))[1]
# Take at most twice the last take.
def moves(n, most):
    return [(n - t, 2 * t) for t in range(1, min(n, most) + 1)]
