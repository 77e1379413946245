proof-end = 3. 每走一步都离终局更近。面对 X 不为 0 的一方，由 2 总有棋可走，并把 X = 0 留给对方；由 1，对方只能交回不为 0 的 X。所以最终无步可走的是面对 X = 0 的一方。与 2 同理，小于 X 的每个数都能走到；与 1 同理，X 本身走不到，所以 X 就是 SG 值。
nim-summary = Nim 游戏：从一堆中取走任意多个
nim-rules = 每步从一堆中取走任意多个石子，至少一个。
nim-label = 第 { $number } 堆
nim-idea = 把各堆的石子数写成二进制，按位相加而不进位，就得到异或和。
nim-balanced = 异或和为 0。每一步恰好改变一堆，使异或和不再为 0，而对方总能把它变回 0。
nim-place = 第 { $number } 堆在异或和的最高位上是 1，所以可以从 { $size } 减少到 { $size } XOR { $sum } = { $left }。
nim-answer = 取走 { $taken } 个即可。走完之后：
nim-theorem = 无步可走的一方输。设 X 为各堆石子数的异或和，则先手必败当且仅当 X 为 0。
nim-proof-from-zero = 1. 从 X = 0 出发，任何一步都使 X 不为 0，因为它恰好改变异或和中的一项。
nim-proof-to-zero = 2. 从 X 不为 0 出发，总有一步使 X = 0。取 X 最高的为 1 的位，必有一堆 h 在这一位上也是 1，于是 h XOR X 小于 h。让这一堆剩下 h XOR X 个，新的异或和就是 X XOR X = 0。
nim-misere-theorem = 取走最后一个石子的人输。设 X 为各堆石子数的异或和。如果有一堆多于 1 个，则先手必败当且仅当 X 为 0；否则先手必败当且仅当剩下奇数个石子。
nim-misere-proof = 3. 没有多于 1 个的堆时，每步只能取一个，所以剩奇数个就必败。恰有一堆多于 1 个时，X 不为 0，先手把这一堆取到剩 0 个或 1 个，使石子总数为奇数即可获胜。至少有两堆多于 1 个时，走完任何一步仍有多于 1 个的堆，于是由 1、2 并对石子总数归纳，X = 0 必败，其余必胜。
nim-misere-over = 最后一个石子已被取走，在反常游戏中取走它的人输。
nim-misere-ones = 取走最后一个石子的人输。每堆都不超过 1 个，所以每步只能取一个，面对奇数个的一方会取到最后一个。现在共有 { $ones } 个。
nim-misere-one-large = 取走最后一个石子的人输，所以要给对方留下奇数堆、每堆 1 个。现在恰有一堆多于 1 个，可以把它取到剩 0 个或 1 个。只有 1 个的堆现有 { $ones } 堆。
nim-misere-leave = 让第 { $number } 堆剩下 { $left } 个。对方面对奇数堆、每堆 1 个，只能取走最后一个。
nim-misere-as-normal = 取走最后一个石子的人输。不过只要至少还有两堆多于 1 个，必胜走法就与普通 Nim 相同。等到这样的堆只剩一堆时，胜方才改变走法，留下奇数堆、每堆 1 个。
staircase-summary = 阶梯博弈：把石子推下一级台阶，直到无法再推
staircase-rules = 台阶从 1 开始编号，上面放着石子。每步把某一级上的任意多个石子（至少一个）推到下一级；从第 1 级推下的石子离开游戏。
staircase-rules-ground = 台阶从 1 开始编号，上面放着石子。每步把某一级上的任意多个石子（至少一个）推到下一级；第 1 级是地面，上面的石子不能再动。
staircase-bad-parameter = 应为 staircase 或 staircase:ground，但名称后面是“:{ $found }”
staircase-input-help = 请从第 1 级起输入每级台阶上的石子数，例如：2 0 5 3
staircase-stones = 石子数
staircase-number = 台阶的序号
staircase-prompt = 请走棋（第几级 推几个）
staircase-no-such-stair = 没有第 { $stair } 级，序号是 1 到 { $count }
staircase-on-ground = 第 1 级是地面，上面的石子不能再动
staircase-too-few = 第 { $stair } 级最多只能推下 { $most } 个
staircase-move = 把 { $pushed } 个从第 { $stair } 级推到第 { $below } 级
staircase-move-off = 把 { $pushed } 个从第 1 级推出去
staircase-column = 台阶
staircase-column-stones = 石子数
staircase-omitted = 其余 { $count } 级
staircase-label = 第 { $stair } 级
staircase-idea = 只看第 { $first } 级、第 { $second } 级这样每隔一级的台阶。它们就是 Nim 游戏的各堆，因为推到这些台阶上的石子可以立刻再推下去。
staircase-balanced = 异或和为 0。每一步恰好改变其中一级，使异或和不再为 0，而对方总能把它变回 0，直到无步可走。
staircase-place = 看第 { $stair } 级：它的石子数要从 { $count } 变成 { $count } XOR { $sum } = { $wanted }。
staircase-shrink = 从这一级推下 { $pushed } 个即可。走完之后：
staircase-grow = 从第 { $above } 级推下 { $pushed } 个到这一级即可。走完之后：
staircase-theorem = 无步可走的一方输。只计第 { $first } 级、第 { $second } 级这样每隔一级的台阶，设 X 为其上石子数的异或和，则先手必败当且仅当 X 为 0。
staircase-proof-from-zero = 1. 从 X = 0 出发，任何一步都使 X 不为 0。石子要么被推离、要么被推上一级计入的台阶，二者恰居其一，所以异或和中恰有一项改变。
staircase-proof-to-zero = 2. 从 X 不为 0 出发，总有一步使 X = 0。取 X 最高的为 1 的位，必有一级计入的台阶，其石子数 s 在这一位上也是 1，于是 s XOR X 小于 s。把它推到只剩 s XOR X 个，新的异或和就是 X XOR X = 0。
silver-summary = 银币游戏：把一枚硬币向第 1 格滑动，不能越过别的硬币
silver-rules = 一排格子从 1 开始编号，上面放着硬币。每步把一枚硬币向第 1 格滑动任意多格，不能越过或叠上别的硬币。
silver-input-help = 请输入各枚硬币所在的格子，顺序不限，例如：2 5 9
silver-cell = 格子的序号
silver-same-cell = 第 { $cell } 格上有两枚硬币，但每格只能放一枚
silver-prompt = 请走棋（起点 终点）
silver-no-coin = 第 { $from } 格上没有硬币
silver-wrong-way = 硬币只能向第 1 格滑动，而第 { $to } 格不在第 { $from } 格前面
silver-blocked = 第 { $from } 格的硬币不能越过或叠上第 { $stop } 格的硬币
silver-move = 把第 { $from } 格的硬币滑到第 { $to } 格
silver-column-cell = 格子
silver-coins = 硬币
silver-omitted = 其余 { $count } 枚硬币
silver-pair = { $lower } 与 { $upper }
silver-lone = 端点与 { $cell }
silver-idea = 从离第 1 格最远的硬币起两两配对，数出每对之间的空格数。只有这些间隔起作用：它们就是 Nim 游戏的各堆。
silver-idea-odd = 第 { $cell } 格的硬币落单，就让它与格子的端点配对。
silver-place = 看这一对（{ $pair }）：间隔要从 { $gap } 变成 { $gap } XOR { $sum } = { $wanted }。
silver-narrow = 把第 { $from } 格的硬币滑到第 { $to } 格，间隔就缩小到这个数。走完之后：
silver-widen = 把第 { $from } 格的硬币滑到第 { $to } 格，间隔就扩大到这个数。走完之后：
silver-theorem = 无步可走的一方输。从最远的硬币起两两配对，落单的一枚与格子的端点配对。设 X 为每对之间空格数的异或和，则先手必败当且仅当 X 为 0。
silver-proof-from-zero = 1. 从 X = 0 出发，任何一步都使 X 不为 0。一对中较远的硬币使间隔缩小，较近的使间隔扩大，其他各对的间隔不变。恰好改变一项，异或和必然改变。
silver-proof-to-zero = 2. 从 X 不为 0 出发，总有一步使 X = 0。取 X 最高的为 1 的位，必有一个间隔 g 在这一位上也是 1，于是 g XOR X 小于 g。滑动这一对中较远的硬币，使间隔变为 g XOR X，新的异或和就是 X XOR X = 0。
pair-input-help = 请输入两堆的石子数，例如：25 7
pair-prompt = 请走棋（第 1 堆取几个 第 2 堆取几个，不取写 0）
pair-nothing-taken = 每步至少要取一个
pair-move-both = 从两堆各取走 { $taken } 个
wythoff-summary = 威佐夫博弈：从两堆中的一堆取，或从两堆取同样多
wythoff-rules = 有两堆石子。每步从一堆中取走任意多个，或从两堆中取走同样多个，至少取一个。
wythoff-unequal = 同时从两堆取时，个数必须相同
wythoff-idea = 必败态是 (0, 0)、(1, 2)、(3, 5)、(4, 7)、(6, 10) 等等，每个差值 k 恰有一个，其中较小的一堆是 k * phi 向下取整，phi = (1 + sqrt(5)) / 2。用整数计算就是 (k + isqrt(5 * k * k)) / 2 向下取整。
wythoff-worked = 这里差值是 { $difference }，对应的必败态是 ({ $wanted }, { $upper })。
wythoff-lost = 这正是当前局面。每一步都会保持某一堆或差值不变，而其他必败态在这两点上都与它不同，所以无论怎么走都把必胜态留给对方。
wythoff-won = 当前局面不是它，所以总有一步能走到必败态。
wythoff-keep-difference = 两堆都比这个必败态的大，而从两堆同取不改变差值。
wythoff-keep-heap = 保持 { $kept } 个的那一堆不动。它恰好属于一个必败态，而另一堆比必败态中与它配对的数大。
wythoff-answer = 走到 ({ $a }, { $b })。它的差值是 { $difference }，而 { $difference } * phi 向下取整正是 { $small }，所以是必败态。
wythoff-theorem = 无步可走的一方输。设 phi = (1 + sqrt(5)) / 2，对 k = 0, 1, 2, ... 记 A(k) 为 k * phi 向下取整。先手必败当且仅当两堆恰是某一对 A(k) 与 A(k) + k，顺序不限。
wythoff-proof-partition = 1. 每个正整数恰好属于一对。A(k) + k 就是 k * phi^2 向下取整。无理数 n / phi 与 n / phi^2 之和为 n，向下取整后之和为 n - 1。所以对每个 n，小于 n 的 phi 与 phi^2 的正整数倍共有 n - 1 个，于是 n 与 n + 1 之间恰有一个。
wythoff-proof-from-pair = 2. 从一对走不到另一对。每一步都保持某一堆或差值不变，而二者中的任何一个都只属于一对。
wythoff-proof-to-pair = 3. 从其他任何局面 x <= y 都能走到某一对。若与 x 配对的数小于 y，就把 y 取到这个数。否则 x = A(k) 且 y < x + k，于是差值 d 小于 k，A(d) 小于 x，从两堆各取 x - A(d) 个即可。对局终止于 (0, 0) 这一对，所以面对这些数对的一方必败。
euclid-summary = 欧几里得游戏：从较大的数中减去较小数的倍数
euclid-rules = 有两堆石子。每步从较大的一堆中取走较小一堆个数的正整数倍。有一堆取空时对局结束。
euclid-over = 有一堆已经取空，对局已结束
euclid-illegal = 只能从 { $large } 个的那一堆取走 { $small } 的倍数，另一堆取 0 个
euclid-idea = 设两堆为 a <= b，先手必败当且仅当 b / a 大于 1 且小于黄金比（约 1.618）。用整数表示，小于黄金比就是 b * b < a * (a + b)。
euclid-lost = 这里 { $large } * { $large } = { $square }，小于 { $small } * ({ $small } + { $large }) = { $bound }。唯一的走法留下 { $left } 和 { $small }，其比值大于黄金比，对方必胜。
euclid-multiple = 这里 { $large } 是 { $small } 的倍数，一步就能结束对局。
euclid-take-all = 把 { $large } 个全部取走，对方就无步可走。
euclid-won = 这里 { $large } * { $large } = { $square }，大于 { $small } * ({ $small } + { $large }) = { $bound }，所以比值大于黄金比。
euclid-forced = 唯一的走法是取走 { $small } 个。
euclid-place = 把 { $large } 取到剩 { $rest } 或 { $more }。其中恰有一个与 { $small } 的比值小于黄金比。
euclid-answer = 取走 { $taken } 个，剩下 { $small } 和 { $large }。此时 { $large } * { $large } = { $square }，小于 { $small } * ({ $small } + { $large }) = { $bound }，所以对方必败。
euclid-theorem = 取空一堆的人获胜。设 phi = (1 + sqrt(5)) / 2，两堆为 0 < a <= b，则先手必败当且仅当 1 < b / a < phi。设 b = q * a + r，0 <= r < a：若 q 不超过 (r, a) 的 SG 值，则 SG 值为 q - 1，否则为 q。
euclid-proof-from-lost = 1. 比值在 1 与 phi 之间时，唯一的走法留下 b - a 和 a。二者都不为 0，且比值大于 1 / (phi - 1) = phi。
euclid-proof-to-lost = 2. 比值不在此范围时，若 r 为 0，先手立即获胜。否则，a / r 小于 phi 当且仅当 (a + r) / a 大于 phi，所以 (r, a) 与 (a, a + r) 中恰有一个比值在 1 与 phi 之间；它不是当前局面，因此一步就能走到。石子不断减少，所以总是面对这种比值的一方必败。
euclid-proof-values = 3. 一堆为 a、另一堆依次为 r, r + a, r + 2a, ... 的这些局面中，每个局面的后继恰是排在它前面的那些。所以从第二个起，SG 值依次为 0, 1, 2, ...，只是跳过第一个局面的 SG 值。
fibonacci-summary = 斐波那契博弈：每次至多取上一次的两倍
fibonacci-rules = 有一堆石子。第一步可以取任意多个（至少一个），但不能取完；此后每步至少取 1 个，至多取上一步的两倍。
fibonacci-input-help = 请输入石子数；若对局已经开始，再输入至多能取几个，例如：20 或 17 4
fibonacci-prompt = 请走棋（取几个）
fibonacci-too-many = 现在至多只能取 { $most } 个
fibonacci-move = 取走 { $taken } 个，剩下 { $left } 个
fibonacci-most = 至多能取 { $most } 个。
fibonacci-idea = 每次减去不超过余数的最大斐波那契数，把石子数写成斐波那契数之和：{ $heap } = { $sum }。先手必胜当且仅当能取走其中最小的一项。
fibonacci-lost = 最小的一项是 { $smallest }，但至多只能取 { $most } 个。无论怎么取，对方都能取走新的最小项。
fibonacci-place = 最小的一项是 { $smallest }，没有超过 { $most } 个的上限。
fibonacci-answer = 取走 { $smallest } 个。对方至多能取 { $limit } 个，够不到下一项 { $next }。
fibonacci-take-all = 这就是整堆石子：全部取走，对方就无步可走。
fibonacci-theorem = 无步可走的一方输。把石子数写成斐波那契数 1, 2, 3, 5, 8, ... 中互不相同且互不相邻的若干项之和。先手必胜当且仅当能取走其中最小的一项。因此开局时，先手必败当且仅当石子数是斐波那契数。
fibonacci-proof-terms = 1. 这样的和恰有一种。每次选用放得下的最大项就得到一种；又因为这样的和小于其最大项的下一个斐波那契数，所以没有别的写法。
fibonacci-proof-to-lost = 2. 取走最小项后，要么石子取完，要么新的最小项在数列中至少靠后两位，大于所取个数的两倍，对方取不了。
fibonacci-proof-from-lost = 3. 若取走的 t 个少于最小项 F，则 F 被换成 F - t 的各项。假设其中最小的一项 G 大于 2t，那么 t 小于 G 的前一个斐波那契数，t 的各项与 F - t 的各项合起来就是 F 的第二种写法，与 1 矛盾。所以对方能取走 G。石子不断减少，因此能取走最小项的一方会取到最后一个石子。
nim-title = Nim 游戏
staircase-title = 阶梯博弈
silver-title = 银币游戏
wythoff-title = 威佐夫博弈
euclid-title = 欧几里得游戏
fibonacci-title = 斐波那契博弈
fibonacci-bad-factor = 倍数应在 1 到 { $most } 之间，例如 fibonacci:3，实际为“{ $found }”
multiple-rules = 有一堆石子。第一步可以取任意多个（至少一个），但不能取完；此后每步至少取 1 个，至多取上一步的 { $factor } 倍。
multiple-idea = 构造一个数列：首项为 1，下一项等于末项加上“其 { $factor } 倍不小于末项”的最小一项。每次贪心地减去不超过剩余石子数的最大项，把石子数写成和：{ $heap } = { $sum }。先手必胜当且仅当能取走其中最小的一项。
multiple-theorem = 无步可走的一方输。构造一个数列：首项为 1，下一项等于末项加上“其 { $factor } 倍不小于末项”的最小一项，即 { $shown } ……把石子数写成其中若干项之和，使每一项都大于前一项的 { $factor } 倍。先手必胜当且仅当能取走其中最小的一项。因此开局时，先手必败当且仅当石子数是数列中的一项。
multiple-proof-terms = 1. 这样的和恰有一种。减去不超过石子数的最大项 H 后，剩下的数小于 H 与下一项之差，所以它的每一项的 { $factor } 倍都小于 H。又由归纳法，这样的和小于其最大项的下一项，所以没有别的写法。
multiple-proof-to-lost = 2. 取走最小项后，要么石子取完，要么新的最小项大于所取个数的 { $factor } 倍，对方取不了。
multiple-proof-from-lost = 3. 若取走的 t 个少于最小项 H，则 H 被换成 H - t 的各项。假如其中最小的一项大于 t 的 { $factor } 倍，它们与 t 的各项合起来就是 H 的第二种写法，与 1 矛盾。所以对方能取走这一项。石子不断减少，因此能取走最小项的一方会取到最后一个石子。
moore-title = K-Nim 游戏
moore-summary = K-Nim（Moore's Nim）：每步可以从至多 K 堆中取
moore-rules = 每步选至少 1 堆、至多 { $most } 堆，从选中的每一堆取走任意多个石子，至少一个。
moore-bad-count = 应给出每步至多能取几堆（1 到 { $limit }），例如 moore:2，实际为“{ $found }”
moore-prompt = 请走棋（堆的编号 取走的个数，至多 { $most } 组）
moore-too-many = 每步至多只能从 { $most } 堆中取
moore-twice = 第 { $number } 堆写了两次
moore-and = { $first }，{ $second }
moore-move-many = 从 { $count } 堆中取
moore-column-bit = 位权
moore-column-heaps = 该位为 1 的堆数
moore-column-rest = 模 { $modulus }
moore-omitted = 其余 { $count } 位从略
moore-idea = 把各堆的石子数写成二进制，数一数每一位上有几堆是 1。先手必败当且仅当每一位的个数都是 { $modulus } 的倍数。
moore-balanced = 每一位都是这样的倍数。任何一步都会使它改动的最高位上的个数减少 1 到 { $most }，从而破坏这一点，而对方总能恢复。
moore-place = 不满足条件的最高位是位权为 { $bit } 的那一位，需要选出 { $count } 堆，把这一位变成 0。这些堆的更低位随之可以任意安排，用来调整低位；不够时再加入别的堆，总共不超过 { $most } 堆。
moore-answer = 一种走法是：{ $words }。走完之后：
moore-theorem = 无步可走的一方输。若二进制的每一位上为 1 的堆数都是 { $modulus } 的倍数，就称局面是平衡的。先手必败当且仅当局面平衡。
moore-proof-from-balanced = 1. 任何一步都会破坏平衡。在它改动的最高位上，各堆只能由 1 变 0，而这样的堆有 1 到 { $most } 个，不是 { $modulus } 的倍数。
moore-proof-to-balanced = 2. 从不平衡的局面出发，总有一步恢复平衡。从高位到低位处理，设已经动过 f 堆，它们的低位可以任意安排；设其余各堆中这一位为 1 的个数模 { $modulus } 为 r。若 f + r 大于 { $most }，就让动过的堆中 { $modulus } - r 堆的这一位为 1；否则再动 r 堆，把它们的这一位变成 0，动过的堆这一位全取 0。动过的堆始终不超过 { $most } 堆。
moore-proof-end = 3. 对局结束时各堆皆空，是平衡的。所以总是面对平衡局面的一方最终无步可走。
