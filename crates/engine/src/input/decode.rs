//! Turns a stream of UTF-8, UTF-16 or GBK into text, a buffer at a time.

use std::io::{self, Read};

use encoding_rs::{Encoding, GBK, UTF_16BE, UTF_16LE};

const BUFFER: usize = 64 * 1024;

enum Mode {
    Starting,
    /// No mark named an encoding, so it is UTF-8 until a byte shows that it is not.
    Unmarked,
    Known(encoding_rs::Decoder),
    Ended,
}

pub(super) struct Decoder<'a> {
    source: Box<dyn Read + 'a>,
    mode: Mode,
    raw: Vec<u8>,
    /// Bytes at the start of `raw` that wait for the rest of their character.
    held: usize,
}

impl<'a> Decoder<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        Self { source: Box::new(source), mode: Mode::Starting, raw: vec![0; BUFFER], held: 0 }
    }

    /// Appends at least one character to `text`, or returns false at the end of the stream.
    pub fn append_to(&mut self, text: &mut String) -> io::Result<bool> {
        let before = text.len();
        while text.len() == before && !matches!(self.mode, Mode::Ended) {
            match self.source.read(&mut self.raw[self.held..]) {
                Ok(count) => self.decode(self.held + count, count == 0, text),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(text.len() > before)
    }

    fn decode(&mut self, length: usize, last: bool, text: &mut String) {
        let mut rest = &self.raw[..length];
        if matches!(self.mode, Mode::Starting) {
            let may_be_a_mark = length < 2 || rest == b"\xef\xbb";
            if may_be_a_mark && rest != b"\n" && !last {
                self.held = length;
                return;
            }
            self.mode = sniff(rest).map_or(Mode::Unmarked, |it| Mode::Known(it.new_decoder()));
        }
        if matches!(self.mode, Mode::Unmarked) {
            let (utf8, failed) = utf8_prefix(rest, last);
            text.push_str(utf8);
            rest = &rest[utf8.len()..];
            if failed {
                self.mode = Mode::Known(GBK.new_decoder_without_bom_handling());
            }
        }
        if let Mode::Known(decoder) = &mut self.mode {
            text.reserve(decoder.max_utf8_buffer_length(rest.len()).unwrap_or(4 * BUFFER));
            let (_, read, _) = decoder.decode_to_string(rest, text, last);
            rest = &rest[read..];
        }
        self.held = rest.len();
        self.raw.copy_within(length - self.held..length, 0);
        if last {
            self.mode = Mode::Ended;
        }
    }
}

fn sniff(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [1..=0x7f, 0, ..] => Some(UTF_16LE),
        [0, 1..=0x7f, ..] => Some(UTF_16BE),
        _ => Encoding::for_bom(start).map(|(encoding, _)| encoding),
    }
}

/// The part of `bytes` to take as UTF-8, and whether the rest is something else.
fn utf8_prefix(bytes: &[u8], last: bool) -> (&str, bool) {
    let error = match str::from_utf8(bytes) {
        Ok(text) => return (text, false),
        Err(error) => error,
    };
    let valid = str::from_utf8(&bytes[..error.valid_up_to()]).unwrap_or_default();
    if error.error_len().is_none() && !last {
        return (valid, false);
    }
    // Some GBK happens to be valid UTF-8, so the whole line is decoded again.
    (&valid[..valid.rfind(['\n', '\r']).map_or(0, |end| end + 1)], true)
}
