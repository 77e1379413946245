# Cutcake: Left cuts a w by h cake between two columns, and Right between two rows.
# 切蛋糕：一块 w×h 的蛋糕，左方沿格线竖着切，右方横着切。
def left(w, h):
    return [split((k, h), (w - k, h)) for k in range(1, w // 2 + 1)]

def right(w, h):
    return [split((w, k), (w, h - k)) for k in range(1, h // 2 + 1)]

def legal(w, h):
    return w >= 1 and h >= 1
