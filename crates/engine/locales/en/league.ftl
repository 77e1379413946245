league-summary = Tristan and Isolde: three bits tell which of two teams won
league-bad-size = a league has from 2 to 2^63 teams, as in league:100, but found "{ $found }"
league-input-help = Type two teams from 0 to { $last } and then the winner, a match a line, such as: 0 1 1
league-team = a team
league-no-such-team = there is no team { $team }; they are numbered 0 to { $last }
league-same-team = team { $team } cannot play itself; expected two different teams
league-did-not-play = the winner, { $winner }, did not play; expected { $first } or { $second }
league-refuted = the strategy fails when { $first } plays { $second } and { $winner } wins
league-headline = Tristan sends { $sent }, Isolde replies { $reply }, and Tristan knows that team { $named } won.
league-headline-silent = Isolde sends { $reply }, and Tristan knows that team { $named } won.
league-column-team = team
league-idea = Tristan knows who played, and Isolde knows who won. Each of the { $teams } teams is written in { $width } { $width ->
    [one] bit
   *[other] bits
  }, and two teams always differ somewhere.
league-question = The teams first differ at position { $position }, counting from 0 at the left. Tristan sends that position in { $bits } { $bits ->
    [one] bit
   *[other] bits
  }: { $sent }.
league-no-question = With two teams there is only one position, so Tristan has nothing to ask.
league-reply = Isolde returns the bit that the winner, team { $winner }, has there: { $reply }.
league-conclusion = Of teams { $first } and { $second }, only { $named } has a { $reply } there, so Tristan names team { $named }.
league-saving = That is { $bits } bits in all. Speaking alone, Isolde would need { $width }.
league-theorem = Of { $teams } teams, Tristan knows which two played and Isolde knows who won. To tell him the winner, a conversation of { $bits } { $bits ->
    [one] bit
   *[other] bits
  } is enough, and none is shorter in the worst case. If only Isolde speaks, she needs { $width }.
league-enough-heading = Why { $bits } { $bits ->
    [one] bit is
   *[other] bits are
  } enough
league-enough = Write the teams in { $width } { $width ->
    [one] bit
   *[other] bits
  }. The two that played differ at some position, which Tristan names in { $question_bits } { $question_bits ->
    [one] bit
   *[other] bits
  }. Isolde returns the winner's bit there, and only one of his two teams has it. That makes { $question_bits } + 1 = { $bits }.
league-needed-heading = Why no fewer will do
league-silence = If nothing is said, Tristan knows no more than before, and either team may have won.
league-one-way = If only Isolde speaks, any two teams may have met, so she needs a different message for each of the { $teams }. That takes { $width } bits.
league-pigeonhole = One bit each way is too few. Tristan then has two possible questions, and a team's replies to them form one of 4 patterns: 00, 01, 10 or 11. Among { $teams } teams, two share a pattern. When those two meet, Isolde says the same whoever wins, whichever question he asks.
league-signature = Now allow any order of speaking, where the bits so far decide who speaks next and when to stop. Give each team a signature, working back from the end. Where the talk is over, it is empty. Where Isolde speaks, it is her bit for that winner, followed by the signature after that bit. Where Tristan speaks, it is the signature after a 0 followed by the one after a 1.
league-signature-length = The signature holds all that Isolde could ever say of that winner. So when two teams with one signature meet, the conversation is the same whoever wins. No signature is the start of another. With one bit left, a signature has at most 1 bit, and each earlier bit at most doubles that.
league-bound = So in { $fewer } { $fewer ->
    [one] bit
   *[other] bits
  } of conversation, signatures have at most { $longest } { $longest ->
    [one] bit
   *[other] bits
  }, and there are at most { $signatures } of them: too few for { $teams } teams.
league-checked-all = The strategy was run on all { $cases } cases: each of the { $matches } possible { $matches ->
    [one] match
   *[other] matches
  }, with either winner. Every time it named the winner in { $bits } { $bits ->
    [one] bit
   *[other] bits
  }. That no fewer will do rests on the proof.
league-checked-some = The strategy was run on { $cases } random cases from seed { $seed }, not on all. Every time it named the winner in { $bits } bits. The other cases, and that no fewer bits will do, rest on the proof.
league-rules = The teams are numbered 0 to { $last }. Tristan knows which two played, Isolde knows who won, and he must learn the winner. You play both parts.
league-method = Think of the teams as { $width } bits. Tristan sends, in { $bits } { $bits ->
    [one] bit
   *[other] bits
  }, a position where the two differ ({ $leftmost } is the leftmost). Isolde returns the winner's bit there.
league-as-tristan = You are Tristan. Team { $first } played team { $second }.
league-as-isolde = You are Isolde. Team { $winner } won. Tristan's question: { $sent }
league-prompt-question = Your question ({ $bits } { $bits ->
    [one] bit
   *[other] bits
  })
league-prompt-reply = Your reply (1 bit)
league-not-bits = found "{ $found }", but expected { $count } binary { $count ->
    [one] digit
   *[other] digits
  }, such as { $example }
league-no-such-position = that means position { $position }, but the positions are 0 to { $last }
league-good-question = Good: the teams differ at position { $position }.
league-teams-agree = That is a mistake: at position { $position }, team { $first } has a { $bit } and so has team { $second }. Isolde would reply { $bit } whoever won.
league-good-reply = Good: team { $winner } has a { $bit } at position { $position }.
league-wrong-reply = That is a mistake: Tristan would name team { $named }. The winner, team { $winner }, has a { $bit } at position { $position }, so the right reply is { $bit }.
league-round-summary = Summary: { $first } played { $second }, and { $winner } won. Question { $sent }, reply { $reply }: Tristan names team { $named }.
league-round-undecided = Summary: { $first } played { $second }, and { $winner } won. Question { $sent } cannot tell them apart.
league-hint-questions = { $count ->
    [one] One question tells
   *[other] { $count } different questions tell
  } these teams apart.
league-hint-reply = You need only the winner's number and the position that Tristan sent.
league-hint-binary = Convert to binary, with { $width } { $width ->
    [one] digit
   *[other] digits
  }:
league-hint-position = Look at position { $position }, counting from 0 at the left:
league-title = Tristan and Isolde
league-as-isolde-unasked = You are Isolde. Team { $winner } won.
league-round-unasked = Summary: { $first } played { $second }, and { $winner } won. Reply { $reply }: Tristan names team { $named }.
