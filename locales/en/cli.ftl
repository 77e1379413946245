## Labels on standard error

label-error = error:
label-hint = hint:
label-note = note:
note-seed = the seed is { $seed }; repeat this run with --seed { $seed }

## Usage

usage-unknown-command = there is no command `{ $found }`
usage-unknown-option = there is no option `{ $found }` here
usage-extra-argument = `{ $found }` is one argument too many
usage-negative = found a negative number where none can stand; a position that starts with one goes after `--`
usage-missing = { $argument } is missing
usage-no-value = { $option } needs a value
usage-needless-value = { $option } takes no value, but was given `{ $found }`
usage-bad-value = { $option } cannot be `{ $found }`: expected { $expected }
usage-repeated = { $option } was given more than once
usage-conflict = { $option } cannot be used with { $other }
usage-not-unicode = an argument is not valid Unicode
usage-other = the arguments cannot be read: { $reason }
usage-suggestion = did you mean `{ $suggestion }`?
usage-see-help = see `{ $command } --help`
expected-one-of = one of { $choices }
expected-whole = a whole number from { $least } to { $most }
expected-seconds = a number of seconds above 0
expected-words = two or three different words with commas between, such as Yes,No
help-usage = Usage:
help-commands = Commands:
help-arguments = Arguments:
help-options = Options:
help-examples = Examples:

## Files

in-file = { $file }: { $cause }
cannot-read = cannot read { $file }: { $reason }
cannot-write = cannot write to { $file }: { $reason }
file-exists = { $file } already exists; add --force to replace it
standard-output = standard output
io-not-found = there is no such file or folder
io-permission = permission is denied
io-folder = it is a folder
io-full = the disk is full

## Limits

limit-time = the time limit of { $seconds } s was reached (--timeout)
progress-states = positions searched:

## list and solve

list-variants = Also: { $variants }
solve-case = Case { $number }
solve-end = When you have finished, press Ctrl-D on a new line.
solve-end-windows = When you have finished, press Ctrl-Z and then Enter on a new line.
solve-use-input = to read the file, write `-i { $file }`

## play

play-words = At any prompt, type `hint` (or `?`) for the next hint, `undo` to take back your last answer, `help` to see this again, or `quit` to stop.
play-round = Round { $number } of { $rounds }
play-not-unicode = That was not UTF-8. If your terminal uses GBK, start again with `--encoding gbk`.
play-undone = Your last answer is taken back.
play-nothing-to-undo = There is no answer to take back.
play-last-chance = Type `undo` to take back your last answer, or press Enter to finish.
play-score = Score: { $won } of { $played } won, { $unaided } unaided.
play-final-score = Final score: { $won } of { $played } won, { $unaided } unaided.

## Figures

stairs-legend = step   (M is a monk)
stairs-empty = { $count } empty steps
stairs-gap = gap { $size }
stairs-from = from
stairs-to = to
stairs-above = (monks further up: { $count })
stairs-below = (monks further down: { $count })
coins-legend = U up, D down
coins-target = [ ] target: { $square }
coins-flip = ( ) flip: { $square }
coins-both = { "{ }" } target and flip: { $square }

## Rules files, new and table

expected-assignment = NAME=VALUE, such as K=3
set-needs-file = --set changes a rules file's constants, and { $name } is built in
rules-file-ending = the name of a rules file must end in .py
start-file = to start a rules file, run `surewin new { $file }`
start-example = { $name } is an example; to get its rules file, run `surewin new { $file } --like { $name }`
example-unknown = there is no example `{ $found }`
example-names = the examples are { $names }
list-examples = Rules files to start from, with `surewin new FILE.py --like NAME`:
list-problems = Problem files, which also read a contest's input and generate it; get one in the same way:
example-no-problem = the example `{ $name }` is no problem file
example-problem-names = the problem files are { $names }
new-written = Wrote { $file }. Try:
new-problem-written = Wrote { $file }. To answer a sample, run this and paste it:
new-problem-generate = To make a small input, and to answer it:
new-problem-solution = With your solution in { $solution }, to test it, and to write tests for a judge:
table-of-puzzle = { $name } is a puzzle, and only games have tables of positions
table-grundy = Grundy values
table-score = The mover's best margin
table-payoff = The payoff with best play, if the mover raises it
table-negative = Brackets mark where the payoff is negative, { $count } in all.
table-count = The number of winning moves
table-move = The first winning move, or -1
table-best-move = The first best move, or -1
table-outcome = Outcomes: the mover wins (W), loses (L) or draws (D)
table-outcome-words = Outcomes for the mover
table-losses = Brackets mark where the mover loses: { $count } { $count ->
    [one] position
   *[other] positions
  }.
table-losses-named = Brackets mark where the mover loses, { $count } in all: { $positions }
table-no-losses = The mover loses in none of these positions.
table-illegal = A dash marks a position that is not legal.
table-abridged = The table is abridged; --format judge prints all of it.
table-empty = There is no legal position in this range.
usage-dashed-position = there is no option `{ $found }` here; a position that starts with `-` goes after `--`
plot-title = { $subject }: { $values }
plot-win = mover wins
plot-draw = draw
plot-loss = mover loses
plot-some-loss = some lose
plot-positive = payoff > 0
plot-zero = payoff = 0
plot-negative = payoff < 0
plot-some-negative = some < 0
plot-no-loss = other positions
plot-illegal = not legal
plot-density = points per pixel
plot-binned = { $columns } x { $rows } per cell
plot-remainder = { $name } mod { $length }
plot-written = Wrote { $file }.
plot-ending = the name of a picture must end in .svg or .png, and { $file } does not
plot-axes = --plot draws one or two parameters, but { $count } are free: { $names }
wrap-axes = --wrap folds one parameter, but { $count } are free: { $names }
table-fix-hint = Hold the others still, as in { $options }.
table-no-axes = { $option } needs a parameter that runs over a range of numbers, but this table is a list of positions
table-no-axes-hint = Use --fix NAME=VALUE on each tuple or string, and leave a number free. A file with `positions` always gives a list.

## guess

guess-of-puzzle = { $name } is a puzzle, and only games have values to find a pattern in
guess-bad-values = these are not values as the Python package of this version sends them
guess-minimax = in minimax play, the mover counts as losing where the payoff is negative; to ask where it is below K, have `payoff` subtract K
guess-parameters = A guess is one Python expression over the position: { $names }
guess-agreed-before = It agrees with the { $count ->
    [one] position
   *[other] { $count } positions
  } before that one.
guess-grundy = Grundy value ({ $status }):
guess-score = Score ({ $status }):
guess-only-from-one = A formula was found only for positions with no 0. Add --from 1 to print it.
guess-lose = The mover loses just when ({ $status }):
guess-recurrence = Recurrence ({ $status }):
guess-further = To test further, run this with a larger --to, or --length for tuples:
guess-none-advice = Many games have none. Look at the values with `surewin table`, give the search an idea of your own with --using, or test a whole formula with --lose, --grundy, --score or --value.
guess-no-function = Only a recurrence was found, and it cannot be written as a function. Leave out --emit to see it.
expected-bits = the bits of the question and of the reply, each at most 64, such as 2,1
expected-files = the NAME of NAME.in and NAME.out, or two different names such as input.txt,output.txt, in letters, digits, _ and -
per-file-needs-cases = --per-file needs an input of several cases: add --cases many, counted or zero-ended, and for escape a --role
folder-has-more = { $folder } holds more than tests, such as { $file }, so it is left alone; name a new folder
second-program-hint = Where search cannot reach, lower --size or --length, or let a second program give the answers with { $option } SOURCE.
stress-needs-program = give one program to test: a source file, or `--` and then a command
ioi-needs-escape = --grader ioi is for `escape` on its usual board of 8 x 8 coins, as in IOI 2017's task "Coins", and not for { $name }
ioi-needs-source = --grader ioi is compiled together with your functions, so give one C++ source file, and no command after `--`
ioi-functions = With --grader ioi the file has no `main`, and defines `std::vector<int> coin_flips(std::vector<int> b, int c)` and `int find_coin(std::vector<int> b)`.
ioi-suggestion = This looks like a solution of IOI 2017's task "Coins". To supply its coins.h and `main`, run `surewin stress escape { $file } --grader ioi`.
ioi-flip-count = coin_flips returned { $count } squares, but must return exactly one, as in the task's last subtask.
ioi-no-square = { $function } returned { $given }, which is no square from 0 to 63.
ioi-wrong = The target c is { $target }. coin_flips flipped square { $flip }, and then find_coin returned { $named }. It runs in another process, so it has only the board, and no variable that coin_flips set.
verdict-wrong = Wrong answer
verdict-timeout = Time limit exceeded
verdict-crash = Runtime error
verdict-output-limit = Output limit exceeded
verdict-memory = Memory limit exceeded
stress-cannot-measure = --memory-limit works on Linux and Windows, but not on this system
stress-cut-short = Passed the { $cases } distinct cases that fitted in { $seconds } s (--budget): { $small } of the { $all_small } smallest, and { $seeded } of { $count } from seed { $seed }.
stress-try-all = To try them all
stress-passed = Passed all { $cases } distinct cases: the { $small } smallest, and { $seeded } from seed { $seed }.
stress-exhausted = Seeds found no further case at these sizes.
stress-failed = { $verdict }, after { $passed } { $passed ->
    [one] case
   *[other] cases
  } passed.
stress-failed-shrunk = { $verdict }, after { $passed } { $passed ->
    [one] case
   *[other] cases
  } passed. The input has been shrunk.
stress-worked = The solution
stress-saved = The input is saved in { $file }.
stress-repeat = To repeat this
pack-written = Wrote { $file }: { $count } { $count ->
    [one] test
   *[other] tests
  } from seed { $seed }.
pack-balance = The mover wins { $won } of their cases and loses { $lost }.
pack-try-strong = --strong may give better tests.
pack-our-strategy = These tests accept only surewin's own strategy, as `surewin solve` plays it, so the statement must prescribe that one. To accept any strategy that works, on Hydro or Kattis, use --both-roles.
pack-roles-of-file = --both-roles is for the built-in puzzles escape and league, and not for the file { $name }
pack-fewer = That is fewer than were asked for, since seeds found no further case at these sizes.
pack-killed = { $name } fails { $test }: { $verdict }.
pack-survived = No case was found that { $name } fails, among { $cases } tried.
stress-passed-small = Passed all { $small } small { $small ->
    [one] case
   *[other] cases
  }.
pack-balance-draws = The mover wins { $won } of their cases, loses { $lost } and draws { $drawn }.
pack-killed-at-once = It passed no case at all, so check that the layout options fit its input and output.
serve-no-browser = no browser could be opened, so open the address above yourself
serve-started = Open this address in a browser. To stop, press Ctrl-C.
serve-shared = anyone on your network can use this trainer, with no password
serve-students = students open { $url } (your firewall must let them in)
serve-students-choose = students open whichever of these is on their network (your firewall must let them in): { $urls }
serve-no-network = this computer seems to be on no network, so nobody else can reach it yet
serve-bad-host = `{ $host }` is neither an IP address nor a computer's name
serve-unknown-host = no computer named `{ $host }` was found
serve-foreign-host = { $host } is not an address of this computer
serve-host-hint = to share with your network, write --host 0.0.0.0; a port goes after --port
serve-port-busy = port { $port } is in use by another program
serve-port-denied = the system does not allow the use of port { $port }
serve-port-hint = choose another with --port, or leave --port out to get a free one
serve-cannot-start = cannot start the server: { $reason }
http-foreign-host = the server does not answer to this name; use the address that `surewin serve` printed
http-foreign-origin = a page from another site may not use this server
http-not-found = there is nothing at this address
http-method = this address does not take that HTTP method
http-incomplete = the request did not arrive in full in time
http-too-large = the request is larger than { $kilobytes } KB
http-not-json = the request's Content-Type must be application/json
http-bug = surewin failed on this request, which is a bug; the server's terminal has the details
http-busy = the server is busy, so try again in a moment
http-cancelled = the request was cancelled
expected-word = a line of text
fix-leading-zero = --fix { $name }={ $found } is read as the number { $value }; if it is a string, annotate its parameter, as in def moves({ $name }: str)
table-kept-defaults = These parameters keep their defaults: { $defaults }. --fix gives another value.
memory-capped = `ulimit` limits this process's memory, and the search keeps well within that, whatever --max-memory says.
table-length = The number of moves, if the winner hurries and the loser delays (-1 for a draw)
table-value = Values, in Left's favour
table-class = Who wins: left or right whoever starts, or else the first or the second to move
table-cut-values = Long values are cut; --format judge has them whole.
left-is-mover = Where this speaks of the mover, Left starts.
guess-value = Value ({ $status }):
plot-no-values = `solve --plot` draws a thermograph, but { $name } has no `left` and `right`; for other pictures, use `table --plot`
plot-thermograph = Thermograph
plot-value = value
plot-temperature = temperature
plot-heat = mean { $mean }, temperature { $temperature }
plot-left-wall = Left starts
plot-right-wall = Right starts
plot-hottest = The hottest { $count } values of the table
