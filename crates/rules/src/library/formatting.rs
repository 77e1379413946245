//! Format specifications, as in `f"{n:>+08,d}"`.

use surewin_engine::msg;

use super::Builtin;
use super::builtins::character;
use crate::value::{CompareOp, Fault, Host, Res, Value, Writer, big, compare, float, repr, to_str};

/// `!s`, `!r` or `!a`.
pub(crate) fn convert(host: &mut dyn Host, value: &Value, conversion: char) -> Res<Value> {
    match (conversion, value) {
        ('s', Value::Str(_)) => Ok(value.clone()),
        (_, Value::Int(digit @ 0..=9)) => {
            Ok(Value::Str(crate::value::Str::of_char((b'0' + *digit as u8).into())))
        }
        ('s', _) => Ok(Value::str(&to_str(host, value)?)),
        ('r', _) => Ok(Value::str(&repr(host, value)?)),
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
    match (Spec::parse(spec), value) {
        (Some(spec), Value::Str(text)) if spec.suits_text() => {
            spec.text(&mut out, text.as_str())?
        }
        (Some(spec), _) if value.is_integer() && spec.suits_int() => spec.int(&mut out, value)?,
        (Some(spec), _) if spec.suits_float(value) => spec.float(&mut out, value.float()?)?,
        (Some(_), Value::Partisan(it)) => return format(host, &it.nearest_number()?, spec),
        _ => return Err(bad_spec(spec, value)),
    }
    Ok(out.text)
}

#[cold]
pub(super) fn bad_spec(spec: &str, value: &Value) -> Fault {
    let spec: String = spec.chars().take(40).collect();
    let has_formats = value.is_number() || matches!(value, Value::Str(_));
    let class = if has_formats { Builtin::ValueError } else { Builtin::TypeError };
    class.raise(msg!("run-format-spec", spec, kind = value.type_name()))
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
    /// The most characters of a text, the fewest digits of an integer, or a float's decimals.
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
            kind: eat(text, "sbcdnoxXeEfFgG%"),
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
                's' | 'e' | 'E' | 'f' | 'F' | 'g' | 'G' | '%' => false,
                'c' => self.sign.or(self.grouping).is_none() && !self.prefixed,
                'n' => self.grouping.is_none(),
                kind => kind == 'd' || self.grouping != Some(','),
            }
    }

    fn suits_float(&self, value: &Value) -> bool {
        match self.kind {
            Some('e' | 'E' | 'f' | 'F' | 'g' | 'G' | '%') => value.is_number(),
            None => matches!(value, Value::Float(_)),
            Some(kind) => {
                kind == 'n' && matches!(value, Value::Float(_)) && self.grouping.is_none()
            }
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

    pub(super) fn int(&self, out: &mut Writer, number: &Value) -> Res<()> {
        let (prefix, radix) = match self.kind {
            Some('b') => ("0b", 2),
            Some('o') => ("0o", 8),
            Some('x') => ("0x", 16),
            Some('X') => ("0X", 16),
            _ => ("", 10),
        };
        let mut digits = match (self.kind, number.as_int().map(i64::unsigned_abs), radix) {
            (Some('c'), ..) => character("format", number)?.to_string(),
            (_, Some(size), 2) => format!("{size:b}"),
            (_, Some(size), 10) => size.to_string(),
            _ => big::digits(out.host, &*number.big()?, radix)?,
        };
        if self.kind == Some('X') {
            digits.make_ascii_uppercase();
        }
        let is_negative = compare(out.host, CompareOp::Lt, number, &Value::Int(0))?;
        let lead = self.sign_of(is_negative) + if self.prefixed { prefix } else { "" };
        self.number(
            out,
            &lead,
            (&digits, self.precision.unwrap_or(0)),
            if radix == 10 { 3 } else { 4 },
            "",
        )
    }

    pub(super) fn float(&self, out: &mut Writer, number: f64) -> Res<()> {
        let (lead, kind) = (self.sign_of(number.is_sign_negative() && !number.is_nan()), self.kind);
        let size = number.abs() * if kind == Some('%') { 100.0 } else { 1.0 };
        // Rust's own formatting goes no further.
        let precision = self.precision.unwrap_or(6);
        if precision > 60_000 {
            return Err(crate::value::fault::too_large());
        }
        out.host.afford_text(8 * (precision + 32 + size.log10().abs().min(330.0) as usize))?;
        let mut text = match kind.map(|it| it.to_ascii_lowercase()) {
            _ if !size.is_finite() => float::repr(size),
            None if self.precision.is_none() => self.with_point(float::repr(size)),
            Some('f' | '%') => self.with_point(format!("{size:.precision$}")),
            Some('e') => {
                let (digits, power) = float::scientific(size, precision);
                format!("{}e{power:+03}", self.with_point(digits))
            }
            _ => self.general(size, precision.max(1)),
        };
        if kind.is_some_and(|it| it.is_ascii_uppercase()) {
            text.make_ascii_uppercase();
        }
        text.extend(kind.filter(|&it| it == '%'));
        let (whole, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        self.number(out, &lead, (whole, 0), 3, rest)
    }

    /// So many significant digits, with an exponent only for the large and the small.
    fn general(&self, size: f64, significant: usize) -> String {
        let (digits, power) = float::scientific(size, significant - 1);
        let trimmed = |digits: String| match self.prefixed {
            false if digits.contains('.') => {
                digits.trim_end_matches('0').trim_end_matches('.').to_owned()
            }
            _ => self.with_point(digits),
        };
        // With no kind, a digit must follow the point, and counts.
        if power < -4 || power >= significant as i32 - i32::from(self.kind.is_none()) {
            return format!("{}e{power:+03}", trimmed(digits));
        }
        let text = trimmed(format!("{size:.0$}", (significant as i32 - 1 - power) as usize));
        if self.kind.is_none() && !text.contains('.') { text + ".0" } else { text }
    }

    /// Under `#`, a float always has its point.
    fn with_point(&self, mut digits: String) -> String {
        if self.prefixed && !digits.contains('.') {
            digits.insert(digits.find('e').unwrap_or(digits.len()), '.');
        }
        digits
    }

    fn sign_of(&self, is_negative: bool) -> String {
        if is_negative { Some('-') } else { self.sign.filter(|&sign| sign != '-') }
            .into_iter()
            .collect()
    }

    /// Writes at least `fewest` digits in groups, between `lead` and `rest`.
    fn number(
        &self,
        out: &mut Writer,
        lead: &str,
        (digits, mut fewest): (&str, usize),
        group: usize,
        rest: &str,
    ) -> Res<()> {
        let align = self.align.unwrap_or(if self.zero { '=' } else { '>' });
        if self.grouping.is_some() && align == '=' && self.filler() == '0' && !digits.is_empty() {
            // Zeros that pad are grouped too, and no separator comes first.
            let room = self.width.saturating_sub(lead.len() + rest.len());
            fewest = room - room.saturating_sub(1) / (group + 1);
        }
        if fewest <= digits.len() && self.grouping.is_none() && rest.is_empty() {
            return self.pad(out, align, lead, digits);
        }
        out.host.afford_text(fewest.saturating_mul(2))?;
        let (count, mut body) = (fewest.max(digits.len()), String::new());
        for (at, digit) in
            std::iter::repeat_n('0', count - digits.len()).chain(digits.chars()).enumerate()
        {
            body.extend(self.grouping.filter(|_| at > 0 && (count - at) % group == 0));
            body.push(digit);
        }
        self.pad(out, align, lead, &(body + rest))
    }
}
