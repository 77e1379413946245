proof-end = 3. Every move brings the end nearer. A player who is handed X other than 0 always has a move by 2, and hands back X = 0; by 1, the other can only return X other than 0. So it is the player facing X = 0 who runs out of moves. As in 2, every number below X can be reached, and as in 1, X itself cannot; so X is the Grundy value.
nim-summary = Nim: take any amount from one heap
nim-rules = A move takes any positive number of stones from one heap.
nim-label = heap { $number }
nim-idea = Write the sizes in binary, and add each column without carrying. That is their XOR.
nim-balanced = The XOR is 0. Every move changes exactly one heap and so makes it non-zero, and the other player can always make it 0 again.
nim-place = Heap { $number } has the XOR's highest 1 bit, so it can shrink from { $size } to { $size } XOR { $sum } = { $left }.
nim-answer = Taking { $taken } does that. After the move:
nim-theorem = Whoever cannot move loses. Let X be the XOR of the heaps' sizes. The player to move loses exactly when X is 0.
nim-proof-from-zero = 1. From X = 0, every move leads to X other than 0, since it changes exactly one term of the XOR.
nim-proof-to-zero = 2. From X other than 0, some move leads to X = 0. Take the highest 1 bit of X. Some heap h has that bit too, so h XOR X is less than h. Leave h XOR X there, and the new XOR is X XOR X = 0.
nim-misere-theorem = Whoever takes the last stone loses. Let X be the XOR of the heaps' sizes. If some heap has more than 1, the player to move loses exactly when X is 0. If none has, the player to move loses exactly when an odd number of stones is left.
nim-misere-proof = 3. With no heap above 1, each move takes one stone, so an odd number of them loses. With exactly one heap above 1, X is not 0, and the mover wins by cutting that heap to 0 or 1, whichever leaves an odd number of stones. With two or more, every move leaves some heap above 1, so by 1 and 2 and induction on the stones, X = 0 loses and any other X wins.
nim-misere-over = The last stone has been taken, and in misère play whoever took it has lost.
nim-misere-ones = Whoever takes the last stone loses. No heap has more than 1, so each move takes one stone, and the player who faces an odd number takes the last. Here the number is { $ones }.
nim-misere-one-large = Whoever takes the last stone loses, so the aim is to leave an odd number of heaps of 1 and nothing else. Exactly one heap has more than 1, and it can be cut to 0 or to 1. The heaps of 1 now number { $ones }.
nim-misere-leave = Leave { $left } in heap { $number }. The other player then faces an odd number of single stones, and must take the last.
nim-misere-as-normal = Whoever takes the last stone loses. But while two or more heaps have more than 1, the winning moves are those of ordinary Nim. Only when one such heap is left does the winner change course, and leave an odd number of heaps of 1.
staircase-summary = Staircase Nim: push stones one stair down until none can move
staircase-rules = Stones lie on stairs numbered from 1. A move pushes any positive number of them from one stair to the stair below. From stair 1 they leave the game.
staircase-rules-ground = Stones lie on stairs numbered from 1. A move pushes any positive number of them from one stair to the stair below. Stair 1 is the ground, where they stay.
staircase-bad-parameter = expected staircase or staircase:ground, but found ":{ $found }" after the name
staircase-input-help = Type the number of stones on each stair, from stair 1 up, such as: 2 0 5 3
staircase-stones = a number of stones
staircase-number = a stair's number
staircase-prompt = Your move (STAIR PUSHED)
staircase-no-such-stair = there is no stair { $stair }; they are numbered 1 to { $count }
staircase-on-ground = stair 1 is the ground, and its stones cannot move
staircase-too-few = at most { $most } can be pushed from stair { $stair }
staircase-move = push { $pushed } from stair { $stair } to stair { $below }
staircase-move-off = push { $pushed } off stair 1
staircase-column = stair
staircase-column-stones = stones
staircase-omitted = { $count } more { $count ->
    [one] stair
   *[other] stairs
  }
staircase-label = stair { $stair }
staircase-idea = Count only every other stair: { $first }, { $second } and so on. They are the heaps of a game of Nim, since stones that are pushed onto one of them can be pushed straight off again.
staircase-balanced = The XOR is 0. Every move changes exactly one of these stairs and so makes it non-zero, and the other player can always make it 0 again, until no move is left.
staircase-place = Look at stair { $stair }: its count of { $count } must become { $count } XOR { $sum } = { $wanted }.
staircase-shrink = Pushing { $pushed } off it does that. After the move:
staircase-grow = Pushing { $pushed } onto it from stair { $above } does that. After the move:
staircase-theorem = Whoever cannot move loses. Count every other stair: { $first }, { $second } and so on. Let X be the XOR of their numbers of stones. The player to move loses exactly when X is 0.
staircase-proof-from-zero = 1. From X = 0, every move leads to X other than 0. It pushes stones either off a counted stair or onto one, never both, so it changes exactly one term of the XOR.
staircase-proof-to-zero = 2. From X other than 0, some move leads to X = 0. Take the highest 1 bit of X. Some counted stair's number of stones s has that bit too, so s XOR X is less than s. Push stones off until s XOR X are left, and the new XOR is X XOR X = 0.
silver-summary = The silver dollar game: slide a coin toward cell 1, passing none
silver-rules = Coins lie on a strip of cells numbered from 1. A move slides one coin any distance toward cell 1, stopping short of the next coin.
silver-input-help = Type the coins' cells in any order, such as: 2 5 9
silver-cell = a cell
silver-same-cell = two coins lie on cell { $cell }, but each needs a cell of its own
silver-prompt = Your move (FROM TO)
silver-no-coin = no coin lies on cell { $from }
silver-wrong-way = coins only slide toward cell 1, and cell { $to } is not before cell { $from }
silver-blocked = the coin on cell { $from } must stop short of the coin on cell { $stop }
silver-move = the coin on cell { $from } slides to cell { $to }
silver-column-cell = cell
silver-coins = coins
silver-omitted = { $count } more { $count ->
    [one] coin
   *[other] coins
  }
silver-pair = { $lower } and { $upper }
silver-lone = the end and { $cell }
silver-idea = Pair the coins from the one farthest from cell 1, and count the empty cells inside each pair. Only these gaps matter: they are the heaps of a game of Nim.
silver-idea-odd = The coin on cell { $cell } is left over, so it pairs with the end of the strip.
silver-place = Look at the gap between { $pair }: it must go from { $gap } to { $gap } XOR { $sum } = { $wanted }.
silver-narrow = Sliding the coin on cell { $from } to cell { $to } narrows it to that. After the move:
silver-widen = Sliding the coin on cell { $from } to cell { $to } widens it to that. After the move:
silver-theorem = Whoever cannot move loses. Pair the coins from the farthest; one that is left over pairs with the end of the strip. Let X be the XOR of the numbers of empty cells inside the pairs. The player to move loses exactly when X is 0.
silver-proof-from-zero = 1. From X = 0, every move leads to X other than 0. The farther coin of a pair narrows its gap, the nearer one widens it, and no other paired gap changes. Changing exactly one term changes an XOR.
silver-proof-to-zero = 2. From X other than 0, some move leads to X = 0. Take the highest 1 bit of X. Some gap g has that bit too, so g XOR X is less than g. Slide that pair's farther coin until the gap is g XOR X, and the new XOR is X XOR X = 0.
pair-input-help = Type the sizes of the two heaps, such as: 25 7
pair-prompt = Your move (the amounts taken from heap 1 and heap 2, 0 for none)
pair-nothing-taken = a move must take something
pair-move-both = take { $taken } from both heaps
wythoff-summary = Wythoff's game: take from one of two heaps, or equally from both
wythoff-rules = There are two heaps. A move takes any positive number of stones from one, or the same number from both.
wythoff-unequal = a move that takes from both heaps must take the same from each
wythoff-idea = The losing pairs are (0, 0), (1, 2), (3, 5), (4, 7), (6, 10) and so on, one for each difference k. The smaller heap is k * phi rounded down, where phi = (1 + sqrt(5)) / 2. In whole numbers that is (k + isqrt(5 * k * k)) / 2, rounded down.
wythoff-worked = Here the difference is { $difference }, and its losing pair is ({ $wanted }, { $upper }).
wythoff-lost = That is this position. Every move keeps one heap or the difference, and no other losing pair shares either, so every move leaves a win for the other player.
wythoff-won = This position is not that pair, so some move reaches a losing pair.
wythoff-keep-difference = Both heaps are larger than that pair's, and taking from both keeps the difference.
wythoff-keep-heap = Keep the heap of { $kept }. It belongs to exactly one losing pair, and the other heap is larger than its partner there.
wythoff-answer = Leave ({ $a }, { $b }). Its difference is { $difference }, and { $difference } * phi rounded down is { $small }, so it is a losing pair.
wythoff-theorem = Whoever cannot move loses. Let phi = (1 + sqrt(5)) / 2, and for k = 0, 1, 2, ... let A(k) be k * phi rounded down. The player to move loses exactly when the heaps are a pair A(k) and A(k) + k, in either order.
wythoff-proof-partition = 1. Every positive number is in exactly one pair. A(k) + k is k * phi^2 rounded down. The irrational numbers n / phi and n / phi^2 add up to n, so rounded down they add up to n - 1. So exactly n - 1 positive multiples of phi and of phi^2 lie below n, for every n, and exactly one lies between n and n + 1.
wythoff-proof-from-pair = 2. No move leads from a pair to a pair. A move keeps one heap or the difference, and either of those belongs to only one pair.
wythoff-proof-to-pair = 3. From any other heaps x <= y, some move leads to a pair. If the partner of x is less than y, cut y down to it. Otherwise x = A(k) with y < x + k, so the difference d is less than k and A(d) is less than x: take x - A(d) from both. Play ends at the pair (0, 0), so whoever faces the pairs loses.
euclid-summary = Euclid's game: take a multiple of the smaller number from the larger
euclid-rules = There are two heaps. A move takes a positive multiple of the smaller heap's size from the larger. Play ends when a heap is empty.
euclid-over = a heap is empty, so play is over
euclid-illegal = a move takes a multiple of { $small } from the heap of { $large }, and 0 from the other
euclid-idea = With heaps a <= b, the player to move loses exactly when b / a is above 1 and below the golden ratio, about 1.618. In whole numbers, below it means b * b < a * (a + b).
euclid-lost = Here { $large } * { $large } = { $square } is less than { $small } * ({ $small } + { $large }) = { $bound }. The only move leaves { $left } and { $small }, whose ratio is above the golden ratio, and the other player wins from there.
euclid-multiple = Here { $large } is a multiple of { $small }, so one move can end the game.
euclid-take-all = Take all { $large }, and the other player has no move.
euclid-won = Here { $large } * { $large } = { $square } is more than { $small } * ({ $small } + { $large }) = { $bound }, so the ratio is above it.
euclid-forced = The only move is to take { $small }.
euclid-place = Cut { $large } down to { $rest } or to { $more }. Beside { $small }, exactly one of those makes a ratio below the golden ratio.
euclid-answer = Taking { $taken } leaves { $small } and { $large }. Then { $large } * { $large } = { $square } is less than { $small } * ({ $small } + { $large }) = { $bound }, so the other player loses.
euclid-theorem = Whoever empties a heap wins. Let phi = (1 + sqrt(5)) / 2. With heaps 0 < a <= b, the player to move loses exactly when 1 < b / a < phi. If b = q * a + r with 0 <= r < a, the Grundy value is q - 1 when q is at most the value of (r, a), and otherwise q.
euclid-proof-from-lost = 1. From a ratio between 1 and phi, the only move leaves b - a and a. Neither is 0, and their ratio is above 1 / (phi - 1) = phi.
euclid-proof-to-lost = 2. From any other ratio, the mover wins at once if r is 0. If not, a / r is below phi exactly when (a + r) / a is above it. So one of (r, a) and (a, a + r) has a ratio between 1 and phi; it is not the position itself, so a move reaches it. The heaps shrink, so whoever is handed such ratios loses.
euclid-proof-values = 3. Each of the positions with r, r + a, r + 2a, ... beside a has just the earlier ones as its options. So after the first, their values are 0, 1, 2, ... with the first one's value left out.
fibonacci-summary = Fibonacci Nim: take at most twice what was last taken
fibonacci-rules = There is one heap. The opener takes any positive number of stones but not all. After that, a move takes at least 1 and at most twice what was last taken.
fibonacci-input-help = Type the size of the heap, and in mid-game the most that may be taken, such as: 20 or 17 4
fibonacci-prompt = Your move (TAKEN)
fibonacci-too-many = at most { $most } may be taken now
fibonacci-move = take { $taken }, leaving { $left }
fibonacci-most = At most { $most } may be taken.
fibonacci-idea = Write the heap as a sum of Fibonacci numbers, always using the largest that fits: { $heap } = { $sum }. The player to move wins exactly when the smallest term may be taken.
fibonacci-lost = The smallest term is { $smallest }, but at most { $most } may be taken. After any such move, the other player can take the new smallest term.
fibonacci-place = The smallest term is { $smallest }, which is within the limit of { $most }.
fibonacci-answer = Take { $smallest }. The other player may then take at most { $limit }, which is less than the next term, { $next }.
fibonacci-take-all = That is the whole heap: take it, and the other player has no move.
fibonacci-theorem = Whoever cannot move loses. Write the heap as a sum of the Fibonacci numbers 1, 2, 3, 5, 8, ... with no two of them equal or neighbours. The player to move wins exactly when the smallest term may be taken. So the opener of a heap loses exactly when its size is a Fibonacci number.
fibonacci-proof-terms = 1. There is exactly one such sum. Always using the largest term that fits gives one. There is no other, since such a sum is less than the Fibonacci number after its largest term.
fibonacci-proof-to-lost = 2. Taking the smallest term either empties the heap, or leaves a smallest term at least two places later in the sequence. That is more than twice as large, so the other player cannot take it.
fibonacci-proof-from-lost = 3. Taking t, less than the smallest term F, replaces F by the terms of F - t. Suppose that the smallest of them, G, were more than 2t. Then t is less than the Fibonacci number before G, so the terms of t and of F - t would together be a second such sum for F, against 1. So the other player can take G. The heap shrinks, so whoever can take the smallest term gets the last stone.
nim-title = Nim
staircase-title = Staircase Nim
silver-title = Silver dollar
wythoff-title = Wythoff's game
euclid-title = Euclid's game
fibonacci-title = Fibonacci Nim
fibonacci-bad-factor = expected a factor from 1 to { $most }, as in fibonacci:3, but found "{ $found }"
multiple-rules = There is one heap. The opener takes any positive number of stones but not all. After that, a move takes at least 1 and at most { $factor } times what was last taken.
multiple-idea = The bases start at 1, and each next one is the last plus the least base that is at least 1/{ $factor } of it. Write the heap as a sum of bases, always using the largest that fits: { $heap } = { $sum }. The player to move wins exactly when the smallest term may be taken.
multiple-theorem = Whoever cannot move loses. The bases start at 1, and each next one is the last plus the least base that is at least 1/{ $factor } of it: { $shown } and so on. Write the heap as a sum of bases, each more than { $factor } times the one before. The player to move wins exactly when the smallest term may be taken. So the opener loses exactly when the heap is a base.
multiple-proof-terms = 1. There is exactly one such sum. After the largest base H that fits, the rest is less than the step to the next base, so its own terms are less than 1/{ $factor } of H. There is no other, since by induction such a sum is less than the base after its largest term.
multiple-proof-to-lost = 2. Taking the smallest term either empties the heap, or leaves a smallest term that is more than { $factor } times as large, which the other player cannot take.
multiple-proof-from-lost = 3. Taking t, less than the smallest term H, replaces H by the terms of H - t. If the smallest of those were more than { $factor } times t, they and the terms of t would be a second such sum for H, against 1. So the other player can take it. The heap shrinks, so whoever can take the smallest term gets the last stone.
moore-title = Moore's Nim
moore-summary = Moore's Nim: take from up to K heaps at once
moore-rules = A move takes any positive numbers of stones from at least 1 and at most { $most } of the heaps.
moore-bad-count = expected how many heaps a move may take from, from 1 to { $limit }, as in moore:2, but found "{ $found }"
moore-prompt = Your move (HEAP TAKEN, for each of up to { $most } heaps)
moore-too-many = a move takes from at most { $most } of the heaps
moore-twice = heap { $number } is named twice
moore-and = { $first }, and { $second }
moore-move-many = take from { $count } heaps
moore-column-bit = bit
moore-column-heaps = heaps that have it
moore-column-rest = mod { $modulus }
moore-omitted = other bits, left out: { $count }
moore-idea = Write the sizes in binary, and count the heaps that have each bit. The player to move loses exactly when every count is a multiple of { $modulus }.
moore-balanced = Every count is such a multiple. A move lowers the count of the highest bit that it changes by at least 1 and at most { $most }, so it spoils that, and the other player can always mend it.
moore-place = The highest bit that is wrong is { $bit }, so { $count } of the heaps must lose it. Their lower bits are then free, and mend the lower counts, with more heaps if need be, up to { $most } in all.
moore-answer = One way is to { $words }. After the move:
moore-theorem = Whoever cannot move loses. Call a position balanced if, for every bit, the number of heaps that have it is a multiple of { $modulus }. The player to move loses exactly when it is balanced.
moore-proof-from-balanced = 1. No move keeps the balance. In the highest bit that it changes, heaps can only lose a 1, and from 1 to { $most } of them do. That is no multiple of { $modulus }.
moore-proof-to-balanced = 2. From any other position some move restores it. Go down the bits, with f heaps already cut, whose lower bits are free. Let r be the count among the other heaps, mod { $modulus }. If f + r is more than { $most }, give the bit to { $modulus } - r of the cut heaps. If not, cut r more heaps by taking the bit from them, and give it to none. At most { $most } heaps are ever cut.
moore-proof-end = 3. Play ends with every heap empty, which is balanced. So whoever is handed the balanced positions runs out of moves.
