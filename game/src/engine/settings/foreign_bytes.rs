//! Words of the file that are in another encoding. They are not read, but are written back as they
//! were.

/// In the order of the file.
pub struct ForeignBytes(Vec<Vec<u8>>);

impl ForeignBytes {
    pub fn of(file: &[u8]) -> Self {
        // Split where mending may put quotes.
        let words = file.split(|byte| byte.is_ascii_whitespace() || b"=\"\\".contains(byte));
        Self(words.filter(|word| str::from_utf8(word).is_err()).map(Vec::from).collect())
    }

    /// `text` with the words that it still has put back.
    pub fn restore(&self, mut text: &str) -> Vec<u8> {
        let mut bytes = Vec::new();
        for word in &self.0 {
            if let Some((before, after)) = text.split_once(&*String::from_utf8_lossy(word)) {
                bytes.extend([before.as_bytes(), word].concat());
                text = after;
            }
        }
        [&bytes, text.as_bytes()].concat()
    }
}
