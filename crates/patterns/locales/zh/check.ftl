check-no-positions = 这个范围内没有合法的局面
check-no-grundy = 这个游戏没有 SG 值（只有必定结束、无法操作者输的公平游戏才有）；请用 { $Lose } 检验必败态
check-failed-at = 猜想在局面 { $position } 处出错
check-winning-move = 走到 { $after } 即可获胜。
check-no-move = 此时无法操作，游戏已经结束。
check-every-move-loses = 全部 { $count } 种操作都会输。
check-draw = 没有必胜操作，但先手可以保持不败。
check-decided = 按规则，游戏到此结束。
check-negative = SG 值不可能是负数。
check-option-has-value = 可以走到 { $after }，它的 SG 值是 { $guessed }，而一个局面的 SG 值不会与其后继相同。
check-smaller-is-missing = 没有哪个后继的 SG 值是 { $value }，它比 { $guessed } 小，而 SG 值是后继中未出现的最小值（mex）。
guess-proved = 已证明
guess-checked = 已检验 { $positions } 个局面，{ $range }
guess-agrees = 没有反例：{ $status }。这并不是证明。
guess-wrong-value = 反例 { $position }：猜想给出 { $guessed }，但 SG 值是 { $value }。
guess-really-loses = 反例 { $position }：猜想为假，但先手必败。
guess-really-wins = 反例 { $position }：猜想为真，但先手必胜。
guess-really-draws = 反例 { $position }：猜想为真，但结果是平局。
guess-no-proof = 检验不等于证明。搜索最多只用了 { $fitted } 个局面，其余 { $unseen } 个是它没见过的。
guess-none = 没有找到规律（共 { $positions } 个局面，{ $range }）。
guess-range-to = 数值最大到 { $largest }
guess-range-from = 数值从 { $from } 到 { $largest }
guess-range-tuples = { $range }，长度最大到 { $longest }
guess-range-uneven = 较短的元组{ $range }；数值不超过 { $bound } 时，长度最大到 { $longest }
guess-range-fixed = 固定 { $fixed }，{ $range }
check-scores-instead = 这个游戏有得分而没有 SG 值；请用 { $Score } 检验
check-no-scores = 这个游戏没有得分（需要 `PLAY = "score"` 或 `"minimax"`）；请用 { $Lose } 检验必败态
check-best-move = 一种最优操作得 { $gain } 分，走到 { $after }。
guess-checked-further = { $checked }，另抽查了 { $further } 个更大的局面，最大到 { $largest }{ $longest ->
    [0] {""}
   *[other] 、最长到 { $longest }
  }
guess-range-size = 规模最大到 { $largest }
guess-name-taken = 找到了公式，但它要调用的函数与某个参数同名。请给这个参数改名。
hint-renamed = 在该参数名后加上 `_`，则{ $kind ->
    [grundy] { " " }SG 值为
    [score] 得分为
    [value] 局面值为
   *[lose] 先手必败当且仅当
  }（{ $status }）：
guess-wrong-score = 反例 { $position }：猜想给出 { $guessed }，但得分是 { $value }。
guess-too-few = 没有找到规律：搜索要用小局面拟合、大局面检验，而现在只有 { $positions } 个局面（{ $range }），太少了。
guess-idea-fails = `{ $idea }` 在任何局面都没有可用的值；在局面 { $position } 处出错：{ $cause }
guess-idea-unusable = `{ $idea }` 的值不是整数、真假值、整数序列或字符串，无法用来构造公式
hint-from-one = 局面中不含 0 时，{ $kind ->
    [grundy] SG 值为
    [score] 得分为
    [value] 局面值为
   *[lose] 先手必败当且仅当
  }（{ $status }）：
hint-fits = 下面的{ $kind ->
    [grundy] { " " }SG 值公式
    [score] 得分公式
    [value] 局面值公式
   *[lose] 必败条件
  }符合全部 { $count } 个局面，但局面太少，可能只是巧合：
hint-near-miss = 最接近的{ $kind ->
    [grundy] { " " }SG 值公式
    [score] 得分公式
    [value] 局面值公式
   *[lose] 必败条件
  }，在 { $positions } 个局面中错了 { $count } 个：
hint-wrong-at = 出错的局面：{ $positions }
hint-deciding = 在这些局面中，{ $kind ->
    [grundy] SG 值
    [score] 得分
    [value] 局面值
   *[lose] 先手是否必败
  }只取决于：
hint-sufficient = 在这些局面中，满足下式的 { $count } 个都是先手必败（充分条件）：
hint-necessary = 在这些局面中，先手必败的都满足下式（必要条件，排除了 { $count } 个）：
hint-losses = 最小的几个必败局面（共 { $count } 个）：
check-no-values = 这个游戏没有不平等博弈的局面值，那需要用 `left` 和 `right` 代替 `moves`
check-values-instead = 这个游戏有不平等博弈的局面值，而没有 SG 值或得分；请用 { $Value } 检验
check-simplest-number = 它是大于左方所有后继值、小于右方所有后继值的最简单的数（超现实数的简单性法则）。
check-no-number = 这不是一个数，所以任何给出数的公式都不适用于这个游戏。
guess-wrong-partisan = 在 { $position } 处不对：猜想给出 { $guessed }，而局面值是 { $value }。
