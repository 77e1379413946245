heaps-size = a heap's size
heaps-number = a heap's number
heaps-amount = an amount to take
heaps-input-help = Type the sizes of the heaps, such as: 3 6 9
heaps-no-such-heap = there is no heap { $number }; they are numbered 1 to { $count }
heaps-too-few = heap { $number } has only { $size }
heaps-prompt-take = Your move (HEAP TAKEN)
heaps-move-take = take { $taken } from heap { $number }
heaps-column = heap
heaps-column-size = size
heaps-omitted = { $count } more { $count ->
    [one] heap
   *[other] heaps
  }
heaps-label = heap { $number }, of { $size }
heaps-idea = Each heap has a Grundy value: the least number that none of its options has. A heap acts like a Nim heap of that size, so the values combine by XOR.
heaps-source-computed = The values are computed in order, from the empty heap up.
heaps-source-period = From heap { $start } on, the values are proved to repeat with period { $length }. So a heap of { $heap } has the value of a heap of { $like }.
heaps-balanced = The XOR is 0. No move keeps a heap's value, so any move makes the XOR non-zero, and the other player can always make it 0 again.
heaps-unbalanced = The XOR is { $sum }, not 0, so some move makes it 0, and such a move wins.
heaps-place = Look at heap { $number }: its value of { $value } must become { $value } XOR { $sum } = { $wanted }.
heaps-leave-one = Leaving { $size } in heap { $number } does that. After the move:
heaps-leave-two = Turning heap { $number } into heaps of { $left } and { $right } does that. After the move:
heaps-theorem = From heap { $start } on, the Grundy values repeat with period { $length }, and neither number can be less. From there they run: { $shown }
heaps-proof-window = A move takes at most { $reach }, so a heap's value depends only on the { $reach } before it. Once that many in a row equal those one period earlier, so does every later one. That takes the first { $start } + { $length } + { $reach } = { $needed } values.
heaps-proof-splits = A move takes at most { $reach }. In a large enough heap, the larger part that any move leaves lies a whole period past the start, so shortening it by a period keeps its value. Such a heap has the same options' values as the heap one period smaller, and so the same value. By this argument of Guy and Smith, it is enough that the period holds in the first 2 * ({ $first } + { $length }) + { $reach } = { $needed } values.
heaps-proof-computed = They were computed, and the period holds in all of them. { $findings }
heaps-proof-sums = With several heaps, the theorem of Sprague and Grundy applies: the player to move loses exactly when the heaps' values XOR to 0.
sequence-largest = Among the first { $heaps } heaps the largest value is { $largest }, first at heap { $heap }.
sequence-rare = { $values } Heaps with a rare value: { $count }, the last being { $last }.
sequence-no-period = no period is proved by the first { $heaps } heaps, which is as far as { $MaxStates } allows
sequence-too-far = no period is known for this game, so heap { $heap } needs every smaller one, and the limit is { $limit } heaps ({ $MaxStates })
sequence-value-too-large = a Grundy value passes the limit of { $limit } within the first { $heaps } heaps
subtraction-summary = Take an allowed amount from one heap
subtraction-rules = A move takes one of these amounts from one heap: { $amounts }.
subtraction-bad-set = expected amounts from 1 to 10^18, as in subtraction:1,3,4 or subtraction:2-5, but found "{ $found }"
subtraction-too-many = a set that is not one range can have at most { $most } amounts
subtraction-not-allowed = { $taken } is not one of the allowed amounts: { $amounts }
subtraction-source = With amounts from { $least } to { $most }, a heap's value is its remainder by { $period }, divided by { $least } and rounded down. A heap of { $heap } has remainder { $rest }, and so the value { $value }.
subtraction-theorem = A heap of n has the Grundy value n mod { $period }, divided by { $least } and rounded down. So the period is { $period }, from heap 0.
subtraction-proof = Cut each period into blocks of { $least } heaps, the last perhaps shorter; the formula numbers these blocks from 0. A move takes at least { $least }, so it leaves its own block. It takes at most { $most }, too few to reach the same block one period earlier. So no move keeps the value. And each earlier block of the same period has a heap that lies from { $least } to { $most } below, so every smaller value can be reached. The value is thus the least that no option has, with period { $period }.
octal-summary = Any octal game: take stones from a heap, and perhaps split it
octal-rules = In the octal game { $code }, digit k after the point says what may be left of a heap after k stones are taken: the sum of 1 for nothing, 2 for one heap and 4 for two. A 4 before the point allows a split that takes none.
octal-bad-code = expected a code such as octal:0.77, octal:4.3, octal:0.3F or octal:0.[3], with up to { $most } digits from 0 to F after the point and 0, 4, 8 or C before it, but found "{ $found }"
octal-prompt = Your move (HEAP LEFT RIGHT: the parts that remain, 0 for none)
octal-illegal = no move turns a heap of { $heap } into parts of { $left } and { $right }
octal-move-none = take all of heap { $number }
octal-move-one = leave { $right } in heap { $number }
octal-move-two = turn heap { $number } into heaps of { $left } and { $right }
kayles-summary = Kayles: knock down one pin or two neighbours (octal 0.77)
kayles-rules = Each heap is a row of pins. A move knocks down one pin or two neighbours, which may split the row in two.
dawson-summary = Dawson's chess: mark a cell that is next to no mark (octal 0.137)
dawson-rules = Each heap is a row of cells. A move removes one cell together with its neighbours, which may split the row in two.
grundy-summary = Grundy's game: split a heap into two unequal heaps
grundy-rules = A move splits one heap into two heaps of different sizes, neither empty.
subtraction-title = Subtraction games
octal-title = Octal games
kayles-title = Kayles
dawson-title = Dawson's chess
grundy-title = Grundy's game
heaps-leave-three = Turning heap { $number } into heaps of { $left }, { $middle } and { $right } does that. After the move:
octal-move-three = turn heap { $number } into heaps of { $left }, { $middle } and { $right }
hexadecimal-rules = In the game { $code }, digit k after the point says what may be left of a heap after k stones are taken: the sum of 1 for nothing, 2 for one heap, 4 for two and 8 for three. The digit before the point is for taking none. Digits in brackets repeat for ever.
hexadecimal-prompt = Your move (HEAP and the three parts that remain, 0 for none)
hexadecimal-illegal = no move turns a heap of { $heap } into parts of { $left }, { $middle } and { $right }
hexadecimal-proof = The code lists { $listed } digits, and a move leaves no more heaps than { $parts }. Compare a large heap with one that has { $common } more. A move that takes many is a move of the other heap that takes { $common } more or fewer. Any other move leaves a part so large that { $common } can be added to it or removed, which keeps its value. So the two heaps have the same options' values, and it is enough that the period holds in the first { $parts } * ({ $first } + { $common }) + { $listed } + { $common } = { $needed } values.
saltus-theorem = From heap { $start } on, G(n + { $period }) = G(n) + { $saltus }. From heap 0 the Grundy values run: { $shown }
saltus-proof-induction = By induction, it is enough that under this law every heap has an option of each smaller value, and none of its own.
saltus-proof-automaton = Under the law, the sizes of the large heaps that have a value follow from it, and from its remainder by { $saltus }. So whether a heap of value n has an option of value v depends only on the sum, the XOR and the remainders of the parts' values. A finite automaton tells that by reading n and v in binary. All the { $states } sets of its states that can be reached were examined, which covers every n and v, and in each it accepts just when v is less than n.
saltus-source = From heap { $start } on, the values are proved to rise by { $saltus } with every { $period } stones. So a heap of { $heap } has the value of a heap of { $like }, plus { $periods } * { $saltus }.
saltus-unproved = From heap { $start } on, the values so far obey G(n + { $period }) = G(n) + { $saltus }, but that could not be proved.
