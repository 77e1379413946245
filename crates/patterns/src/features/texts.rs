//! What there is to say of a string: its counts, ends and runs.

use super::BY_NAME;
use super::lists::{run_lengths, sorted};

/// Copies that do not overlap, as Python counts them.
fn copies(mut text: &[i64], word: &[i64]) -> Option<usize> {
    let mut count = 0;
    word.first()?;
    while let Some(start) = text.windows(word.len()).position(|it| it == word) {
        (count, text) = (count + 1, &text[start + word.len()..]);
    }
    Some(count)
}

fn digit(code: i64) -> Option<i64> {
    Some(code - i64::from(b'0')).filter(|it| (0..10).contains(it))
}

features! {
    LENGTH = text_length(text: Text) -> Number {
        price: 1, growth: Count,
        value: text.len(),
        python: "len({text})",
        cpp: "return text.size();",
    }
    COUNT = count_letter(text: Text, letter: Letter) -> Number {
        price: 1, growth: Count,
        value: copies(text, letter)?,
        python: "{text}.count({letter})",
        cpp: "return std::count(text.begin(), text.end(), letter[0]);",
    }
    COUNT_WORD = count_word(text: Text, word: Word) -> Number {
        price: 2, growth: Count,
        value: copies(text, word)?,
        python: "{text}.count({word})",
        cpp: "long long copies = 0;
              for (auto i = text.find(word); i != text.npos; i = text.find(word, i + word.size())) copies++;
              return copies;",
    }
    STARTS = starts_with(text: Text, letter: Letter) -> Truth {
        price: 2, growth: Count,
        value: text.starts_with(letter),
        python: "{text}.startswith({letter})",
        cpp: "return !text.empty() && text.front() == letter[0];",
    }
    ENDS = ends_with(text: Text, letter: Letter) -> Truth {
        price: 2, growth: Count,
        value: text.ends_with(letter),
        python: "{text}.endswith({letter})",
        cpp: "return !text.empty() && text.back() == letter[0];",
    }
    ENDS_ALIKE = has_equal_ends(text: Text) -> Truth {
        price: 2, growth: Count,
        value: text.first() == text.last(),
        python: "{text}[:1] == {text}[-1:]",
        cpp: "return text.empty() || text.front() == text.back();",
    }
    IS_PALINDROME = is_palindrome(text: Text) -> Truth {
        price: 2, growth: Count,
        value: text.iter().eq(text.iter().rev()),
        python: "{text} == {text}[::-1]",
        cpp: "return std::equal(text.begin(), text.end(), text.rbegin());",
    }
    LEADING = leading(text: Text, letter: Letter) -> Number {
        price: 2, growth: Count,
        value: text.iter().take_while(|it| letter.contains(it)).count(),
        python: "len({text}) - len({text}.lstrip({letter}))",
        cpp: "return std::min(text.find_first_not_of(letter), text.size());",
    }
    TRAILING = trailing(text: Text, letter: Letter) -> Number {
        price: 2, growth: Count,
        value: text.iter().rev().take_while(|it| letter.contains(it)).count(),
        python: "len({text}) - len({text}.rstrip({letter}))",
        cpp: "return leading({text.rbegin(), text.rend()}, letter);",
    }
    MIDDLE = has_in_middle(text: Text, letter: Letter) -> Truth {
        price: 3, growth: Count,
        value: text[text.len() / 2..].starts_with(letter),
        python: "{text}[len({text}) // 2:].startswith({letter})",
        cpp: "return !text.empty() && text[text.size() / 2] == letter[0];",
    }
    UNMIRRORED = unmirrored(text: Text) -> Number {
        price: 3, growth: Count,
        value: text.iter().zip(text.iter().rev()).filter(|(a, b)| a != b).count() / 2,
        python: "sum({u} != {v} for {u}, {v} in zip({text}, {text}[::-1])) // 2",
        cpp: "long long pairs = 0;
              for (std::size_t i = 0; i < text.size() / 2; i++) pairs += text[i] != text.rbegin()[i];
              return pairs;",
    }
    LETTER_RUNS = runs_of(text: Text, letter: Letter) -> Row {
        price: 1, growth: Count,
        value: text.split(|it| !letter.contains(it)).map(|run| run.len() as i64).filter(|&it| it > 0).collect::<Vec<_>>(),
        python: "[len({r}) for {r} in \"\".join({c} if {c} == {letter} else \" \" for {c} in {text}).split()]",
        helper: "return [len(list(run)) for key, run in groupby(text) if key == letter]",
        cpp: "std::vector<long long> lengths;
              for (std::size_t i = 0; i < text.size(); i++) {
                  if (text[i] != letter[0]) continue;
                  if (i == 0 || text[i - 1] != letter[0]) lengths.push_back(0);
                  lengths.back()++;
              }
              return lengths;",
    }
    /// The lengths between the copies of a letter, and before and after them.
    PIECES = pieces_between(text: Text, letter: Letter) -> Row {
        price: 1, growth: Count,
        value: text.split(|it| letter.contains(it)).map(|piece| piece.len() as i64).collect::<Vec<_>>(),
        python: "[len({r}) for {r} in {text}.split({letter})]",
        cpp: "std::vector<long long> lengths(1, 0);
              for (auto each : text) each == letter[0] ? lengths.push_back(0) : void(lengths.back()++);
              return lengths;",
    }
    /// 1 for `a`, 2 for `b`, and so on.
    RANKS = alphabet_ranks(text: Text) -> Row {
        price: 1, growth: Count,
        value: text.iter().map(|it| Some(it - 96).filter(|it| (1..=26).contains(it))).collect::<Option<Vec<_>>>()?,
        python: "[ord({c}) - 96 for {c} in {text}]",
        cpp: "std::vector<long long> ranks;
              for (auto letter : text) ranks.push_back(letter - 96);
              return ranks;",
    }
    RUNS = text_runs(text: Text) -> Row {
        price: 1, growth: Count,
        value: run_lengths(text),
        python: "(lambda {r}: [len({r}) - {i} - len({r}[{i}:].lstrip({r}[{i}])) \
                 for {i} in range(len({r})) if {i} == 0 or {r}[{i}] != {r}[{i} - 1]])({text})",
        helper: "return [len(list(run)) for _, run in groupby(text)]",
        cpp: "return run_lengths(letter_codes(text));",
    }
    PLACES = places_of(text: Text, letter: Letter) -> Row {
        price: 1, growth: Count,
        value: (0..).zip(text).filter(|it| letter.contains(it.1)).map(|it| it.0).collect::<Vec<i64>>(),
        python: "[{i} for {i}, {c} in enumerate({text}) if {c} == {letter}]",
        cpp: "std::vector<long long> places;
              for (std::size_t i = 0; i < text.size(); i++)
                  if (text[i] == letter[0]) places.push_back(i);
              return places;",
    }
    LETTER_COUNTS = letter_counts(text: Text) -> Row {
        price: 1, growth: Count,
        value: run_lengths(&sorted(text)),
        python: "[{text}.count({c}) for {c} in sorted(set({text}))]",
        cpp: "return multiplicities(letter_codes(text));",
    }
    DIGITS = digits_of(text: Text) -> Row {
        price: 1, growth: Count,
        value: text.iter().map(|&it| digit(it)).collect::<Option<Vec<_>>>()?,
        python: "[int({c}) for {c} in {text}]",
        cpp: "std::vector<long long> digits;
              for (auto digit : text) digits.push_back(digit - '0');
              return digits;",
    }
    CODES = letter_codes(text: Text) -> Row {
        price: BY_NAME, growth: Within,
        value: text.to_vec(),
        python: "[ord({c}) for {c} in {text}]",
        cpp: "return {text.begin(), text.end()};",
    }
    REVERSED = reversed_text(text: Text) -> Text {
        price: 1, growth: Within,
        value: text.iter().rev().copied().collect::<Vec<_>>(),
        python: "{text}[::-1]",
        cpp: "return {text.rbegin(), text.rend()};",
    }
    EVEN_PLACES = even_letters(text: Text) -> Text {
        price: 1, growth: Within,
        value: text.iter().step_by(2).copied().collect::<Vec<_>>(),
        python: "{text}[::2]",
        cpp: "std::string letters;
              for (std::size_t i = 0; i < text.size(); i += 2) letters += text[i];
              return letters;",
    }
    ODD_PLACES = odd_letters(text: Text) -> Text {
        price: 1, growth: Within,
        value: text.iter().skip(1).step_by(2).copied().collect::<Vec<_>>(),
        python: "{text}[1::2]",
        cpp: "return even_letters(text.substr(!text.empty()));",
    }
    IS = is_text(text: Text, word: Word) -> Truth {
        price: BY_NAME, growth: Count,
        value: text == word,
        python: "{text} == {word}",
        cpp: "return text == word;",
    }
}
