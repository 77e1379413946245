heaps-size = 一堆的个数
heaps-number = 堆的序号
heaps-amount = 要取的个数
heaps-input-help = 请输入各堆的个数，例如：3 6 9
heaps-no-such-heap = 没有第 { $number } 堆，序号是 1 到 { $count }
heaps-too-few = 第 { $number } 堆只有 { $size } 个
heaps-prompt-take = 请走棋（第几堆 取几个）
heaps-move-take = 从第 { $number } 堆取走 { $taken } 个
heaps-column = 堆
heaps-column-size = 个数
heaps-omitted = 其余 { $count } 堆
heaps-label = 第 { $number } 堆，{ $size } 个
heaps-idea = 每一堆都有一个 SG 值，即它的后继局面中没有出现过的最小非负整数。每一堆都等价于大小为其 SG 值的 Nim 堆，所以各堆的 SG 值取异或和。
heaps-source-computed = 这些 SG 值是从空堆开始依次递推出来的。
heaps-source-period = 已经证明，从 { $start } 起 SG 值以 { $length } 为周期循环，所以 { $heap } 个的一堆与 { $like } 个的一堆 SG 值相同。
heaps-balanced = 异或和为 0。任何一步都会改变所在那一堆的 SG 值，使异或和不再为 0，而对方总能把它变回 0。
heaps-unbalanced = 异或和为 { $sum }，不为 0，所以总有一步能把它变成 0，这样走就必胜。
heaps-place = 看第 { $number } 堆：它的 SG 值要从 { $value } 变成 { $value } XOR { $sum } = { $wanted }。
heaps-leave-one = 让第 { $number } 堆剩下 { $size } 个即可。走完之后：
heaps-leave-two = 把第 { $number } 堆变成 { $left } 个和 { $right } 个的两堆即可。走完之后：
heaps-theorem = 从 { $start } 起，SG 值以 { $length } 为周期循环，且起点和周期都不能更小。从起点开始依次是：{ $shown }
heaps-proof-window = 每步至多取 { $reach } 个，所以一堆的 SG 值只取决于它前面的 { $reach } 个值。只要连续这么多个值都与一个周期之前的相同，后面的就全都相同。这需要前 { $start } + { $length } + { $reach } = { $needed } 个值。
heaps-proof-splits = 每步至多取 { $reach } 个。当一堆足够大时，任何一步留下的较大部分都比起点多出至少一个周期，把它减少一个周期不改变 SG 值。于是这一堆与少一个周期的那一堆，后继局面的 SG 值完全相同，自身的 SG 值也就相同。根据 Guy 和 Smith 的这一论证，只需周期在前 2 * ({ $first } + { $length }) + { $reach } = { $needed } 个值中成立即可。
heaps-proof-computed = 这些值已全部算出，周期在其中处处成立。{ $findings }
heaps-proof-sums = 有多堆时适用 SG 定理：先手必败当且仅当各堆 SG 值的异或和为 0。
sequence-largest = 前 { $heaps } 堆中最大的 SG 值是 { $largest }，最早出现在 { $heap }。
sequence-rare = { $values }取稀有值的共 { $count } 堆，最后一个是 { $last }。
sequence-no-period = 算到前 { $heaps } 堆仍未能证明存在周期，已达到 { $MaxStates } 允许的上限
sequence-too-far = 这个游戏没有已知的周期，求 { $heap } 的 SG 值需要算出所有更小的堆，而上限是 { $limit } 堆（{ $MaxStates }）
sequence-value-too-large = 前 { $heaps } 堆中已有 SG 值超过上限 { $limit }
subtraction-summary = 减法游戏：从一堆中取走规定的个数（含巴什博弈）
subtraction-rules = 每步从一堆中取石子，允许取的个数是：{ $amounts }。
subtraction-bad-set = 应给出 1 到 10^18 之间的可取个数，例如 subtraction:1,3,4 或 subtraction:2-5，实际为“{ $found }”
subtraction-too-many = 若可取个数不是一段连续区间，则至多只能有 { $most } 种
subtraction-not-allowed = 不能取 { $taken } 个，允许取的个数是：{ $amounts }
subtraction-source = 每步可取 { $least } 到 { $most } 个时，SG 值等于石子数除以 { $period } 的余数再除以 { $least } 并向下取整。{ $heap } 的余数是 { $rest }，所以 SG 值是 { $value }。
subtraction-theorem = n 个的一堆，SG 值为 n mod { $period } 再除以 { $least } 并向下取整。因此从 0 起周期为 { $period }。
subtraction-proof = 把每个周期按每 { $least } 个一段切开（最后一段可能较短），公式给出的就是从 0 起的段号。每步至少取 { $least } 个，必然离开所在的段；至多取 { $most } 个，到不了上一个周期的同一段。所以没有哪一步能保持这个值不变。而同一周期内更靠前的每一段里，都有一堆比它少 { $least } 到 { $most } 个，所以每个更小的值都能走到。因此公式的值正是后继中没有出现的最小值，周期为 { $period }。
octal-summary = 八进制游戏：从一堆中取石子，还可能把它分成两堆
octal-rules = 在八进制游戏 { $code } 中，小数点后第 k 位规定了从一堆取走 k 个之后允许剩下什么：1 表示取光，2 表示剩一堆，4 表示分成两堆，三者可以相加。小数点前的 4 表示可以不取石子直接分成两堆。
octal-bad-code = 应给出编码，例如 octal:0.77、octal:4.3、octal:0.3F 或 octal:0.[3]，小数点后至多 { $most } 位，每位是 0 到 F，小数点前是 0、4、8 或 C，实际为“{ $found }”
octal-prompt = 请走棋（第几堆 剩下的两部分，没有则写 0）
octal-illegal = 没有哪一步能把 { $heap } 个的一堆变成 { $left } 个和 { $right } 个两部分
octal-move-none = 取光第 { $number } 堆
octal-move-one = 让第 { $number } 堆剩下 { $right } 个
octal-move-two = 把第 { $number } 堆变成 { $left } 个和 { $right } 个的两堆
kayles-summary = Kayles：击倒一个或相邻的两个瓶子（八进制 0.77）
kayles-rules = 每一堆是一排瓶子。每步击倒一个或相邻的两个瓶子，这一排可能因此断成两排。
dawson-summary = 道森棋：在不与已有标记相邻的格子上做标记（八进制 0.137）
dawson-rules = 每一堆是一排格子。每步拿走一个格子以及与它相邻的格子，这一排可能因此断成两排。
grundy-summary = Grundy 游戏：把一堆分成数目不等的两堆
grundy-rules = 每步把一堆石子分成数目不等的两堆，两堆都不能为空。
subtraction-title = 减法游戏
octal-title = 八进制游戏
kayles-title = Kayles 击瓶游戏
dawson-title = 道森棋
grundy-title = Grundy 游戏
heaps-leave-three = 把第 { $number } 堆变成 { $left } 个、{ $middle } 个和 { $right } 个的三堆即可。走完之后：
octal-move-three = 把第 { $number } 堆变成 { $left } 个、{ $middle } 个和 { $right } 个的三堆
hexadecimal-rules = 在游戏 { $code } 中，小数点后第 k 位规定了从一堆取走 k 个之后允许剩下什么：1 表示取光，2 表示剩一堆，4 表示分成两堆，8 表示分成三堆，可以相加。小数点前的一位对应一个也不取。括号里的各位无限循环。
hexadecimal-prompt = 请走棋（第几堆 剩下的三部分，没有则写 0）
hexadecimal-illegal = 没有哪一步能把 { $heap } 个的一堆变成 { $left } 个、{ $middle } 个和 { $right } 个三部分
hexadecimal-proof = 编码共写出 { $listed } 位，每步至多留下 { $parts } 堆。比较足够大的一堆和比它多 { $common } 个的一堆：取走石子较多的走法，对应另一堆中多取或少取 { $common } 个的走法；其余走法都会留下很大的一部分，给它加上或减去 { $common } 个不改变 SG 值。于是两堆的后继局面 SG 值完全相同，只需周期在前 { $parts } * ({ $first } + { $common }) + { $listed } + { $common } = { $needed } 个值中成立。
saltus-theorem = 从 { $start } 起，G(n + { $period }) = G(n) + { $saltus }。从 0 开始的 SG 值依次是：{ $shown }
saltus-proof-induction = 由归纳法，只需证明：按此规律，每一堆的后继能取到所有更小的 SG 值，但取不到它自身的 SG 值。
saltus-proof-automaton = 按这一规律，具有某个 SG 值的足够大的堆，其石子数可由这个值及其除以 { $saltus } 的余数得出。因此 SG 值为 n 的一堆有没有 SG 值为 v 的后继，只取决于各部分 SG 值的和、异或和与余数，用一个逐位读入 n 和 v 的有限自动机就能判定。它所有可达的 { $states } 个状态集都已检查，这涵盖了一切 n 和 v，且每一个都恰在 v 小于 n 时接受。
saltus-source = 已经证明，从 { $start } 个石子起，石子每多 { $period } 个，SG 值增加 { $saltus }。所以 { $heap } 个的一堆，SG 值等于 { $like } 个的一堆的 SG 值加上 { $periods } * { $saltus }。
saltus-unproved = 从 { $start } 起，已算出的值都满足 G(n + { $period }) = G(n) + { $saltus }，但未能证明。
