//! Format specifications, as in `f"{n:>+08,d}"`.

use surewin_engine::msg;

use super::builtins::character;
use crate::value::{Fault, Host, Res, Value, Writer, repr, to_str};

/// `!s`, `!r` or `!a`.
pub(crate) fn convert(host: &mut dyn Host, value: &Value, conversion: char) -> Res<Value> {
    match (conversion, value) {
        ('s', Value::Str(_)) => Ok(value.clone()),
        (_, Value::Int(digit @ 0..=9)) => {
            Ok(Value::Str(crate::value::Str::of_char((b'0' + *digit as u8).into())))
        }
        ('s' | 'r', _) => Ok(Value::str(&repr(host, value)?)),
        _ => {
            let text = repr(host, value)?;
            let mut ascii = Writer::new(host);
            for it in text.chars() {
                if it.is_ascii() { ascii.fill(it, 1) } else { ascii.escape(it) }?;
            }
            Ok(ascii.finish())
        }
    }
}

pub(crate) fn format(host: &mut dyn Host, value: &Value, spec: &str) -> Res<String> {
    if spec.is_empty() {
        return to_str(host, value);
    }
    host.step(spec.len() as u64)?;
    let mut out = Writer::new(host);
    match (Spec::parse(spec), value, value.as_int()) {
        (Some(spec), Value::Str(text), _) if spec.suits_text() => {
            spec.text(&mut out, text.as_str())?
        }
        (Some(spec), _, Some(number)) if spec.suits_int() => spec.int(&mut out, number)?,
        _ => return Err(bad_spec(spec, value)),
    }
    Ok(out.text)
}

#[cold]
pub(super) fn bad_spec(spec: &str, value: &Value) -> Fault {
    let spec: String = spec.chars().take(40).collect();
    msg!("run-format-spec", spec, kind = value.type_name()).into()
}

#[derive(Default)]
pub(super) struct Spec {
    pub(super) fill: Option<char>,
    pub(super) align: Option<char>,
    pub(super) sign: Option<char>,
    pub(super) prefixed: bool,
    pub(super) zero: bool,
    pub(super) width: usize,
    pub(super) grouping: Option<char>,
    /// The most characters of a text, or the fewest digits of a number.
    pub(super) precision: Option<usize>,
    pub(super) kind: Option<char>,
}

/// Takes the first character if it is one of these.
pub(super) fn eat(text: &mut &str, wanted: &str) -> Option<char> {
    let first = text.chars().next().filter(|&first| wanted.contains(first))?;
    *text = &text[first.len_utf8()..];
    Some(first)
}

/// Takes the leading digits. Too many give a number that no memory limit allows.
pub(super) fn eat_number(text: &mut &str) -> Option<usize> {
    let digits;
    (digits, *text) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    (!digits.is_empty()).then(|| digits.parse().unwrap_or(usize::MAX))
}

impl Spec {
    fn parse(mut text: &str) -> Option<Self> {
        const ALIGNMENTS: &str = "<>^=";
        let text = &mut text;
        let has_fill = text.chars().nth(1).is_some_and(|second| ALIGNMENTS.contains(second));
        let spec = Self {
            fill: if has_fill { eat(text, text) } else { None },
            align: eat(text, ALIGNMENTS),
            sign: eat(text, "+- "),
            prefixed: eat(text, "#").is_some(),
            zero: eat(text, "0").is_some(),
            width: eat_number(text).unwrap_or(0),
            grouping: eat(text, ",_"),
            precision: if eat(text, ".").is_some() { Some(eat_number(text)?) } else { None },
            kind: eat(text, "sbcdnoxX"),
        };
        text.is_empty().then_some(spec)
    }

    fn suits_text(&self) -> bool {
        let numeric =
            self.sign.or(self.grouping).is_some() || self.prefixed || self.align == Some('=');
        !numeric && matches!(self.kind, None | Some('s'))
    }

    fn suits_int(&self) -> bool {
        self.precision.is_none()
            && match self.kind.unwrap_or('d') {
                's' => false,
                'c' => self.sign.or(self.grouping).is_none() && !self.prefixed,
                'n' => self.grouping.is_none(),
                kind => kind == 'd' || self.grouping != Some(','),
            }
    }

    fn filler(&self) -> char {
        self.fill.unwrap_or(if self.zero { '0' } else { ' ' })
    }

    fn pad(&self, out: &mut Writer, align: char, lead: &str, body: &str) -> Res<()> {
        let spare = self.width.saturating_sub(lead.len() + body.chars().count());
        let (before, between) = match align {
            '>' => (spare, 0),
            '^' => (spare / 2, 0),
            '=' => (0, spare),
            _ => (0, 0),
        };
        out.fill(self.filler(), before)?;
        out.push(lead)?;
        out.fill(self.filler(), between)?;
        out.push(body)?;
        out.fill(self.filler(), spare - before - between)
    }

    pub(super) fn text(&self, out: &mut Writer, text: &str) -> Res<()> {
        let cut = self.precision.and_then(|most| text.char_indices().nth(most));
        self.pad(out, self.align.unwrap_or('<'), "", cut.map_or(text, |(end, _)| &text[..end]))
    }

    pub(super) fn int(&self, out: &mut Writer, number: i64) -> Res<()> {
        let size = number.unsigned_abs();
        let (prefix, digits, group) = match self.kind {
            Some('b') => ("0b", format!("{size:b}"), 4),
            Some('o') => ("0o", format!("{size:o}"), 4),
            Some('x') => ("0x", format!("{size:x}"), 4),
            Some('X') => ("0X", format!("{size:X}"), 4),
            Some('c') => ("", character("format", &Value::Int(number))?.to_string(), 3),
            _ => ("", size.to_string(), 3),
        };
        let sign = if number < 0 { Some('-') } else { self.sign.filter(|&sign| sign != '-') };
        let lead: String =
            sign.into_iter().chain(prefix.chars().filter(|_| self.prefixed)).collect();
        let align = self.align.unwrap_or(if self.zero { '=' } else { '>' });
        let mut fewest = self.precision.unwrap_or(0);
        if self.grouping.is_some() && align == '=' && self.filler() == '0' {
            // Zeros that pad are grouped too, and no separator comes first.
            let room = self.width.saturating_sub(lead.len());
            fewest = room - room.saturating_sub(1) / (group + 1);
        }
        if fewest <= digits.len() && self.grouping.is_none() {
            return self.pad(out, align, &lead, &digits);
        }
        out.host.afford_text(fewest.saturating_mul(2))?;
        let (count, mut body) = (fewest.max(digits.len()), String::new());
        for (at, digit) in
            std::iter::repeat_n('0', count - digits.len()).chain(digits.chars()).enumerate()
        {
            body.extend(self.grouping.filter(|_| at > 0 && (count - at) % group == 0));
            body.push(digit);
        }
        self.pad(out, align, &lead, &body)
    }
}
