check-no-positions = there is no legal position in this range
check-no-grundy = this game has no Grundy values, which need impartial, normal play that always ends; test who loses with { $Lose }
check-failed-at = The guess failed at the position { $position }
check-winning-move = Moving to { $after } wins.
check-no-move = There is no move, so the game is over.
check-every-move-loses = { $count ->
    [one] Its only move loses
   *[other] All { $count } of its moves lose
  }.
check-draw = No move wins, but the mover can avoid losing.
check-decided = The rules end the game here.
check-negative = A Grundy value is never negative.
check-option-has-value = A move leads to { $after }, which has the value { $guessed }, and no position has the value of one of its options.
check-smaller-is-missing = No move leads to the value { $value }, which is less than { $guessed }, and a Grundy value is the least that no move leads to.
guess-proved = proved
guess-checked = checked on { $positions } { $positions ->
    [one] position
   *[other] positions
  } { $range }
guess-agrees = No counterexample: { $status }. That is no proof.
guess-wrong-value = Wrong at { $position }: the guess gives { $guessed }, but the Grundy value is { $value }.
guess-really-loses = Wrong at { $position }: the guess is false, but the mover loses.
guess-really-wins = Wrong at { $position }: the guess is true, but the mover wins.
guess-really-draws = Wrong at { $position }: the guess is true, but the game is drawn.
guess-no-proof = Checking is no proof. The search saw at most { $fitted } positions, and never saw the other { $unseen }.
guess-none = No pattern found in { $positions } { $positions ->
    [one] position
   *[other] positions
  } { $range }.
guess-range-to = up to { $largest }
guess-range-from = from { $from } to { $largest }
guess-range-tuples = { $range }, of length up to { $longest }
guess-range-uneven = { $range } in short tuples, and up to { $bound } at every length up to { $longest }
guess-range-fixed = with { $fixed }, { $range }
check-scores-instead = this game has scores, and no Grundy values; test them with { $Score }
check-no-scores = this game has no scores, which need `PLAY = "score"` or `"minimax"`; test who loses with { $Lose }
check-best-move = A best move scores { $gain } and leaves { $after }.
guess-checked-further = { $checked }, and on { $further } larger { $further ->
    [one] one
   *[other] ones
  } up to { $largest }{ $longest ->
    [0] {""}
   *[other] {" "}and length { $longest }
  }
guess-range-size = of size up to { $largest }
guess-name-taken = A formula was found, but a parameter has the name of a function that it calls. Rename the parameter.
hint-renamed = With `_` added to such a parameter's name, { $kind ->
    [grundy] the Grundy value is
    [score] the score is
    [value] the value is
   *[lose] the mover loses just when
  } ({ $status }):
guess-wrong-score = Wrong at { $position }: the guess gives { $guessed }, but the score is { $value }.
guess-too-few = No pattern found in { $positions } { $positions ->
    [one] position
   *[other] positions
  } { $range }. That is too few: a search needs small ones to fit, and larger ones to check.
guess-idea-fails = `{ $idea }` has no usable value at any position, and fails at { $position }: { $cause }
guess-idea-unusable = `{ $idea }` gives no number, truth value, row of numbers or string to build a formula from
hint-from-one = With no 0 in the position, { $kind ->
    [grundy] the Grundy value is
    [score] the score is
    [value] the value is
   *[lose] the mover loses just when
  } ({ $status }):
hint-fits = It may be chance, but in these { $count } positions { $kind ->
    [grundy] the Grundy value is
    [score] the score is
    [value] the value is
   *[lose] the mover loses just when
  }:
hint-near-miss = Near miss for { $kind ->
    [grundy] the Grundy value
    [score] the score
    [value] the value
   *[lose] when the mover loses
  }, wrong at { $count } of { $positions } positions:
hint-wrong-at = It is wrong at { $positions }
hint-deciding = In these positions { $kind ->
    [grundy] the Grundy value
    [score] the score
    [value] the value
   *[lose] who loses
  } depends only on:
hint-sufficient = In these positions the mover loses whenever this holds, as it does in { $count } of them:
hint-necessary = In these positions the mover loses only if this holds, which rules out { $count } of them:
hint-losses = The first losing positions, of { $count }:
check-no-values = this game has no partisan values, which need `left` and `right` in place of `moves`
check-values-instead = this game has partisan values, and no Grundy values or scores; test them with { $Value }
check-simplest-number = That is the simplest number between the values that Left's moves leave and those that Right's leave.
check-no-number = That is no number, so no formula for a number fits this game.
guess-wrong-partisan = Wrong at { $position }: the guess gives { $guessed }, but the value is { $value }.
