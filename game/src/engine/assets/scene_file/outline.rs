//! A strict reader of the shape of Fyrox's text format, whose own reader skips what it does not
//! expect and hides its tree:
//!
//! ```text
//! Region[Field<type:value>...] { Region... }
//! ```

use std::fmt::Display;

/// The editor's scenes are about 20 deep, however deep their nodes are.
const DEEPEST: usize = 100;

/// Regions and fields together. Each takes the engine hundreds of bytes, however few it has in the
/// file. The largest shipped level has 3,000.
pub const MOST_ENTRIES: usize = 1_000_000;

pub struct Region<'a> {
    pub name: &'a str,
    pub line: usize,
    /// Each with its `type:value`.
    pub fields: Vec<(&'a str, &'a str)>,
    pub children: Vec<Region<'a>>,
}

impl<'a> Region<'a> {
    pub fn parse(text: &'a str) -> Result<Self, String> {
        let body = text.strip_prefix("FTAX:").and_then(|rest| rest.split_once(';'));
        let (_, rest) = body.ok_or("this is not a scene as the editor saves them")?;
        let mut reader = Reader { rest, line: 1, entries: 0 };
        let root = reader.region(1)?;
        reader.skip_space();
        if reader.rest.is_empty() { Ok(root) } else { Err(reader.damaged("text follows the end")) }
    }

    /// An error that names this region's line.
    pub fn fault<T>(&self, cause: impl Display) -> Result<T, String> {
        Err(format!("line {}: {cause}", self.line))
    }

    /// The value of the field `name`, if it has the type `kind`.
    pub fn field(&self, name: &str, kind: &str) -> Option<&'a str> {
        let (_, typed) = self.fields.iter().find(|(field, _)| *field == name)?;
        let (found, value) = typed.split_once(':')?;
        (found.trim() == kind).then(|| value.trim())
    }

    pub fn number(&self, name: &str) -> Option<usize> {
        self.field(name, "u32")?.parse().ok()
    }

    pub fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name == name)
    }

    /// The first region, from this one down, that has the field `name`.
    pub fn holder_of(&self, name: &str) -> Option<&Self> {
        let here = self.fields.iter().any(|(field, _)| *field == name).then_some(self);
        here.or_else(|| self.children.iter().find_map(|child| child.holder_of(name)))
    }

    /// How many fields of this name it has, with those below it.
    pub fn count_of(&self, name: &str) -> usize {
        let here = self.fields.iter().filter(|(field, _)| *field == name).count();
        here + self.children.iter().map(|child| child.count_of(name)).sum::<usize>()
    }
}

struct Reader<'a> {
    rest: &'a str,
    line: usize,
    entries: usize,
}

impl<'a> Reader<'a> {
    fn damaged(&self, cause: &str) -> String {
        let cause = if self.rest.is_empty() { "the file is cut short" } else { cause };
        format!("line {}: {cause}; restore an earlier copy", self.line)
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        self.line += taken.matches('\n').count();
        taken
    }

    fn skip_space(&mut self) {
        self.take(self.rest.len() - self.rest.trim_ascii_start().len());
    }

    fn accept(&mut self, sign: char) -> bool {
        self.skip_space();
        self.rest.starts_with(sign) && !self.take(1).is_empty()
    }

    fn expect(&mut self, sign: char) -> Result<(), String> {
        if self.accept(sign) { Ok(()) } else { Err(self.damaged(&format!("a {sign} is missing"))) }
    }

    /// Each region and each field begins with one.
    fn name(&mut self) -> Result<&'a str, String> {
        self.entries += 1;
        if self.entries > MOST_ENTRIES {
            return Err(format!("it has more than the limit of {MOST_ENTRIES} regions and fields"));
        }
        self.skip_space();
        let ends_name = |byte: u8| byte.is_ascii_whitespace() || b"[]{}<>".contains(&byte);
        Ok(self.take(self.rest.bytes().position(ends_name).unwrap_or(self.rest.len())))
    }

    fn region(&mut self, depth: usize) -> Result<Region<'a>, String> {
        if depth > DEEPEST {
            return Err(self.damaged(&format!("it is nested more than {DEEPEST} deep")));
        }
        let name = self.name()?;
        let mut region = Region { name, line: self.line, fields: Vec::new(), children: Vec::new() };
        self.expect('[')?;
        while !self.accept(']') {
            let name = self.name()?;
            self.expect('<')?;
            region.fields.push((name, self.value()?));
            self.expect('>')?;
        }
        self.expect('{')?;
        while !self.accept('}') {
            region.children.push(self.region(depth + 1)?);
        }
        Ok(region)
    }

    fn value(&mut self) -> Result<&'a str, String> {
        const TEXT: &str = "str:\"";
        let bytes = self.rest.as_bytes();
        if !self.rest.starts_with(TEXT) {
            let end = bytes.iter().position(|byte| b">\n".contains(byte));
            return Ok(self.take(end.unwrap_or(bytes.len())));
        }
        // The engine escapes quotes but not backslashes, so a last backslash hides the closing quote.
        let line = (TEXT.len()..bytes.len()).take_while(|&index| bytes[index] != b'\n');
        match line.into_iter().find(|&index| bytes[index] == b'"' && bytes[index - 1] != b'\\') {
            Some(quote) => Ok(self.take(quote + 1)),
            None if self.rest.lines().next().is_some_and(|line| line.contains("\\\">")) => {
                let cause = "a name or text ends in a backslash; delete that in a text editor";
                Err(format!("line {}: {cause}", self.line))
            }
            None => Err(self.damaged("a text has no closing quote")),
        }
    }
}
