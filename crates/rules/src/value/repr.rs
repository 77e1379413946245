//! Values as text, as Python writes them.

use std::rc::Rc;

use super::compare::address;
use super::memory::{Charge, deeper};
use super::{Dict, DictKind, Entry, Host, Keywords, Opaque, Res, Value, big, fault, float};

pub(crate) fn repr(host: &mut dyn Host, value: &Value) -> Res<String> {
    let mut writer = Writer::new(host);
    writer.repr(value)?;
    Ok(writer.text)
}

pub(crate) fn to_str(host: &mut dyn Host, value: &Value) -> Res<String> {
    let mut writer = Writer::new(host);
    writer.str(value)?;
    Ok(writer.text)
}

/// The start of a value's `repr`, for a message.
pub(crate) fn brief(value: &Value) -> String {
    const CHARACTERS: usize = 60;
    let mut host = Allowance(4 * CHARACTERS as u64);
    let mut writer = Writer::new(&mut host);
    let whole = writer.repr(value).is_ok() && writer.text.chars().count() <= CHARACTERS;
    writer.text.chars().take(CHARACTERS).chain(if whole { "" } else { "..." }.chars()).collect()
}

/// A host that allows this many steps and nothing else.
pub(crate) struct Allowance(pub(crate) u64);

impl Host for Allowance {
    fn call(&mut self, _: &Rc<Opaque>, _: &[Value], _: &Keywords) -> Res<Value> {
        Err(fault::too_large())
    }

    fn resume(&mut self, _: &Rc<Opaque>) -> Res<Option<Value>> {
        Err(fault::too_large())
    }

    fn step(&mut self, work: u64) -> Res<()> {
        self.0 = self.0.checked_sub(work).ok_or_else(fault::too_large)?;
        Ok(())
    }

    fn hold(&mut self, _: usize) -> Res<()> {
        Ok(())
    }

    fn print(&mut self, _: &str) {}
}

/// A text that is paid for as it grows.
pub(crate) struct Writer<'h> {
    pub(crate) host: &'h mut dyn Host,
    pub(crate) text: String,
    charge: Charge,
    /// The containers being written, outermost first.
    open: Vec<Option<usize>>,
}

impl<'h> Writer<'h> {
    pub(crate) fn new(host: &'h mut dyn Host) -> Self {
        Self { host, text: String::new(), charge: Charge::default(), open: Vec::new() }
    }

    pub(crate) fn finish(self) -> Value {
        Value::str(&self.text)
    }

    fn make_room(&mut self, bytes: usize) -> Res<()> {
        if bytes > self.text.capacity() - self.text.len() {
            self.host.reserve(bytes.max(self.text.len()))?;
            self.text.reserve(bytes.max(24));
            self.charge.set(self.text.capacity());
        }
        self.host.step(1 + bytes as u64 / 8)
    }

    pub(crate) fn push(&mut self, text: &str) -> Res<()> {
        self.make_room(text.len())?;
        self.text.push_str(text);
        Ok(())
    }

    pub(crate) fn fill(&mut self, character: char, count: usize) -> Res<()> {
        self.make_room(count.saturating_mul(character.len_utf8()))?;
        self.text.extend(std::iter::repeat_n(character, count));
        Ok(())
    }

    pub(crate) fn str(&mut self, value: &Value) -> Res<()> {
        match value {
            Value::Str(text) => self.push(text.as_str()),
            Value::Exception(exception) => {
                let text = exception.text(self.host)?;
                self.push(&text)
            }
            _ => self.repr(value),
        }
    }

    fn repr(&mut self, value: &Value) -> Res<()> {
        let again = match value {
            Value::List(_) | Value::Deque(_) => "[...]",
            Value::Dict(_) => "{...}",
            Value::Tuple(_) => "(...)",
            Value::View(..)
            | Value::Set(_)
            | Value::FrozenSet(_)
            | Value::Split(_)
            | Value::Named(_)
            | Value::Gain(_)
            | Value::Exception(_) => "...",
            _ => return self.scalar(value),
        };
        if self.open.contains(&address(value)) {
            return self.push(again);
        }
        deeper(self.open.len())?;
        self.open.push(address(value));
        match value {
            Value::Tuple(tuple) if tuple.class().is_none() => {
                let items = tuple.as_slice();
                self.row("(", items.iter(), if items.len() == 1 { ",)" } else { ")" })?;
            }
            Value::List(list) => self.row("[", list.items().iter(), "]")?,
            _ => self.collection(value)?,
        }
        self.open.pop();
        Ok(())
    }

    fn row<'v>(
        &mut self,
        open: &str,
        items: impl Iterator<Item = &'v Value>,
        close: &str,
    ) -> Res<()> {
        self.push(open)?;
        for (at, item) in items.enumerate() {
            if at > 0 {
                self.push(", ")?;
            }
            self.repr(item)?;
        }
        self.push(close)
    }

    #[inline(never)]
    fn collection(&mut self, value: &Value) -> Res<()> {
        // These levels take more stack than a row's, so each counts twice.
        self.open.push(None);
        match value {
            Value::Set(set) | Value::FrozenSet(set) => {
                let (open, close) = match (value, set.len()) {
                    (Value::Set(_), 0) => ("set(", ")"),
                    (Value::Set(_), _) => ("{", "}"),
                    (_, 0) => ("frozenset(", ")"),
                    _ => ("frozenset({", "})"),
                };
                self.row(open, set.table().entries().map(|entry| &entry.key), close)?;
            }
            Value::Dict(dict) => self.dict(dict)?,
            Value::View(..) => {
                self.push(value.type_name())?;
                let items = super::collect(self.host, value)?;
                self.row("([", items.iter(), "])")?;
            }
            Value::Deque(deque) => {
                self.row("deque([", deque.items().iter(), "]")?;
                self.push(&deque.limit.map_or(")".into(), |limit| format!(", maxlen={limit})")))?;
            }
            Value::Split(parts) => self.row("split(", parts.as_slice().iter(), ")")?,
            Value::Named(parts) => self.row("named(", parts.as_slice().iter(), ")")?,
            Value::Gain(gain) => {
                self.row("gain(", [&Value::Int(gain.points), &gain.position].into_iter(), ")")?;
            }
            Value::Exception(exception) => {
                self.push(exception.class.name())?;
                let args = super::collect(self.host, &exception.args())?;
                self.row("(", args.iter(), ")")?;
            }
            Value::Tuple(tuple) if let Some(record) = tuple.class() => {
                self.push(record.name.as_str())?;
                self.push("(")?;
                for (at, (field, item)) in record.fields.iter().zip(tuple.as_slice()).enumerate() {
                    self.push(if at > 0 { ", " } else { "" })?;
                    self.push(field.as_str())?;
                    self.push("=")?;
                    self.repr(item)?;
                }
                self.push(")")?;
            }
            _ => self.scalar(value)?,
        }
        self.open.pop();
        Ok(())
    }

    fn dict(&mut self, dict: &Dict) -> Res<()> {
        let table = dict.table();
        let mut entries: Vec<&Entry> = table.entries().collect();
        match &dict.kind {
            DictKind::Plain => self.push("{")?,
            DictKind::Counter if entries.is_empty() => return self.push("Counter()"),
            DictKind::Counter => {
                let order = |a: &&Entry, b: &&Entry| float::order(&b.value, &a.value);
                if entries.iter().all(|it| it.value.is_number() && order(it, it).is_some()) {
                    entries.sort_by(|a, b| order(a, b).unwrap_or(std::cmp::Ordering::Equal));
                }
                self.push("Counter({")?;
            }
            DictKind::Default(factory) => self.row("defaultdict(", [factory].into_iter(), ", {")?,
        }
        for (at, entry) in entries.iter().enumerate() {
            self.push(if at > 0 { ", " } else { "" })?;
            self.repr(&entry.key)?;
            self.push(": ")?;
            self.repr(&entry.value)?;
        }
        self.push(if matches!(dict.kind, DictKind::Plain) { "}" } else { "})" })
    }

    #[inline(never)]
    fn scalar(&mut self, value: &Value) -> Res<()> {
        let text = match value {
            Value::None => return self.push("None"),
            Value::Bool(truth) => return self.push(if *truth { "True" } else { "False" }),
            Value::Str(text) => return self.quoted(text.as_str()),
            Value::Int(number) => number.to_string(),
            Value::Float(number) => float::repr(*number),
            Value::Big(it) => {
                let sign = if it.number.sign() == num_bigint::Sign::Minus { "-" } else { "" };
                sign.to_owned() + &big::digits(self.host, &it.number, 10)?
            }
            Value::Partisan(it) => it.form.name()?,
            Value::Outcome(outcome) => format!("{outcome:?}").to_uppercase(),
            Value::Range(it) if it.step == 1 => format!("range({}, {})", it.start, it.stop),
            Value::Range(it) => format!("range({}, {}, {})", it.start, it.stop, it.step),
            Value::Builtin(class) if class.is_type() => match class.module() {
                "" => format!("<class '{}'>", class.name()),
                module => format!("<class '{module}.{}'>", class.name()),
            },
            Value::Builtin(builtin) => format!("<built-in function {}>", builtin.name()),
            Value::Function(function) => format!("<function {}>", function.name.as_str()),
            Value::Callable(callable) => callable.describe(),
            _ => format!("<{} object>", value.type_name()),
        };
        self.push(&text)
    }

    fn quoted(&mut self, text: &str) -> Res<()> {
        let quote = if text.contains('\'') && !text.contains('"') { '"' } else { '\'' };
        self.fill(quote, 1)?;
        for character in text.chars() {
            match character {
                '\n' => self.push("\\n")?,
                '\r' => self.push("\\r")?,
                '\t' => self.push("\\t")?,
                _ if character == quote || character == '\\' => {
                    self.push(&format!("\\{character}"))?
                }
                _ if is_printable(character) => self.fill(character, 1)?,
                _ => self.escape(character)?,
            }
        }
        self.fill(quote, 1)
    }

    pub(crate) fn escape(&mut self, character: char) -> Res<()> {
        self.push(&match u32::from(character) {
            code @ ..0x100 => format!("\\x{code:02x}"),
            code @ 0x100..0x1_0000 => format!("\\u{code:04x}"),
            code => format!("\\U{code:08x}"),
        })
    }
}

fn is_printable(character: char) -> bool {
    if character.is_ascii() {
        return !character.is_ascii_control();
    }
    // After a letter, Rust escapes the same general categories as Python.
    format!("a{character}").escape_debug().count() == 2
}
