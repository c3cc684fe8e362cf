//! `settings.toml`. The game changes only the lines that the player changed in the game.

use super::{
    Settings,
    key::{FORMAT, Key, template},
    repair::{ForeignBytes, repair, tidy},
};
use crate::engine::{
    input::Bindings,
    notice::{Notice, Trouble},
    storage,
    storage::{Flaw, Lock, Stored},
};
use std::{collections::BTreeMap, io, path::Path};
use toml_edit::{Document, DocumentMut, Item, TableLike, Value};
use user_text::{NotText, line_at};

pub struct SettingsFile {
    pub settings: Settings,
    /// What is wrong, by line.
    pub mistakes: BTreeMap<usize, String>,
    document: DocumentMut,
    foreign: ForeignBytes,
}

/// The settings at `path`, with the usual value for each that is missing or wrong.
pub fn load(path: &Path, notices: &mut Vec<Notice>) -> Settings {
    let Some(SettingsFile { settings, mistakes, .. }) = storage::load(path, notices) else {
        return Settings::default();
    };
    if !mistakes.is_empty() {
        let lines: Vec<_> = mistakes.keys().map(usize::to_string).collect();
        let causes: Vec<_> =
            mistakes.iter().map(|(line, cause)| format!("line {line}: {cause}")).collect();
        let notice = Notice::new(Trouble::BadLines, path, causes.join("; "));
        notices.push(notice.with_detail(lines.join(", ")));
    }
    settings
}

/// Those of a file that is not the player's own, which stays as it is.
pub fn read(path: &Path) -> Result<Settings, Flaw> {
    storage::read::<SettingsFile>(path).map(|file| file.settings)
}

/// Writes what differs between `old` and `new`. A missing file is made, even if nothing does.
pub fn save(
    path: &Path,
    (old, new): (Settings, Settings),
    notices: &mut Vec<Notice>,
) -> Result<(), Notice> {
    let lock = Lock::beside(path)?;
    let (mut file, old) = match lock.load::<SettingsFile>(notices)? {
        Some(_) if old == new => return Ok(()),
        Some(file) => (file, old),
        None => {
            let template = SettingsFile::decode(template().as_bytes());
            (template.map_err(|flaw| flaw.notice(path))?, Settings::default())
        }
    };
    for key in Key::all().filter(|&key| key.get(&old).to_string() != key.get(&new).to_string()) {
        file.put(key, key.get(&new));
    }
    storage::write(path, &file)
}

fn plain(name: &str) -> String {
    name.trim().to_lowercase().replace(['-', ' '], "_")
}

fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => text.value().clone(),
        Value::Array(list) => list.iter().map(text_of).collect::<Vec<_>>().join(","),
        other => other.clone().decorated("", "").to_string(),
    }
}

/// One `name = value` of the file.
struct Entry {
    table: Option<String>,
    name: String,
    text: String,
    line: usize,
}

fn entries(document: &Document<String>) -> Vec<Entry> {
    let entry = |table: &dyn TableLike, title: Option<&str>, name: &str| {
        let span = table.key(name).and_then(|key| key.span()).unwrap_or_default();
        Entry {
            table: title.map(plain),
            name: plain(name),
            text: table.get(name).and_then(Item::as_value).map(text_of).unwrap_or_default(),
            line: line_at(document.raw().as_bytes(), span.start),
        }
    };
    let root = document.as_table();
    let of_item = |(title, item): (&str, &Item)| match item.as_table_like() {
        Some(table) => table.iter().map(|(name, _)| entry(table, Some(title), name)).collect(),
        None => vec![entry(root, None, title)],
    };
    root.iter().flat_map(of_item).collect()
}

impl SettingsFile {
    fn put(&mut self, key: Key, mut value: Value) {
        // The last, since that is the one that counts when the file is read.
        fn slot<'a>(table: &'a mut dyn TableLike, name: &str) -> &'a mut Item {
            let spelt = table.iter().map(|(key, _)| key).filter(|key| plain(key) == name).last();
            let spelt = spelt.unwrap_or(name).to_owned();
            table.entry(&spelt).or_insert(Item::None)
        }
        let (title, name) = key.place();
        let mut table: &mut dyn TableLike = self.document.as_table_mut();
        if let Some(title) = title {
            let item = slot(table, title);
            if !item.is_table_like() {
                *item = toml_edit::table();
            }
            table = item.as_table_like_mut().expect("it has just been made one");
        }
        let item = slot(table, name);
        if let Some(old) = item.as_value() {
            *value.decor_mut() = old.decor().clone();
        }
        *item = Item::Value(value);
    }

    /// Bindings are judged together, so that two may swap their keys.
    fn undo_conflicts(&mut self, lines: &[(Key, usize)]) {
        let usual = Bindings::default();
        let conflict = |bindings: &Bindings, (key, line)| {
            let Key::Binding(device, button) = key else { return None };
            let is_own = bindings.get(button, device) != usual.get(button, device);
            let mut inputs = bindings.inputs(button, device).filter(|_| is_own);
            let other = inputs.find_map(|input| bindings.rival(button, input))?;
            Some((device, button, other, line))
        };
        while let Some((device, button, other, line)) =
            lines.iter().rev().find_map(|&entry| conflict(&self.settings.bindings, entry))
        {
            self.settings.bindings.set(button, device, usual.get(button, device));
            self.mistakes.insert(line, format!("{other} has that input already"));
        }
    }
}

impl Stored for SettingsFile {
    const LIMIT_MB: u64 = 1;

    fn decode(bytes: &[u8]) -> Result<Self, Flaw> {
        let text = tidy(&user_text::decode_lossy(bytes)).map_err(Flaw::Damaged)?;
        let (document, mistakes) = repair(&text).map_err(Flaw::Damaged)?;
        let is_foreign = |text: &str| text.contains(char::REPLACEMENT_CHARACTER);
        let entries = entries(&document).into_iter().filter(|entry| !is_foreign(&entry.text));
        let mut file = Self {
            settings: Settings::default(),
            mistakes,
            document: document.into_mut(),
            foreign: ForeignBytes::of(bytes),
        };
        let mut lines = Vec::new();
        for Entry { table, name, text, line } in entries {
            let place = (table.as_deref(), name.as_str());
            let outcome = match (Key::all().find(|key| key.place() == place), text.parse()) {
                (Some(key), _) => {
                    key.set(&mut file.settings, &text).map(|()| lines.push((key, line)))
                }
                _ if Key::all().any(|key| key.place() == (None, place.1)) => {
                    Err(format!("move {name} above the first [table]"))
                }
                _ if place != (None, "format") => Err(format!("there is no setting {name:?}")),
                (_, Ok(format)) if format > FORMAT => return Err(Flaw::Newer(format)),
                (_, format) => format.map(drop).map_err(|_| format!("the format is {FORMAT}")),
            };
            file.mistakes.extend(outcome.err().map(|cause| (line, cause)));
        }
        file.settings.bindings.make_way();
        file.undo_conflicts(&lines);
        let foreign = (1..).zip(text.lines()).filter(|(_, line)| is_foreign(line));
        file.mistakes.extend(foreign.map(|(number, _)| (number, NotText::CAUSE.into())));
        Ok(file)
    }

    fn encode(&self) -> io::Result<Vec<u8>> {
        Ok(self.foreign.restore(&self.document.to_string()))
    }
}
