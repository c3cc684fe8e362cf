//! The list of packs, of bonus levels and of the player's own, and the way to the editor.

use super::{pack_levels, prelude::*, preview, preview::Preview};
use crate::engine::platform::{self, IS_BROWSER};
use crate::{
    engine::{programs, render::thumbnail::Thumbnail, storage::Folders},
    ui::page::ListRow,
};

const LAST_ROW: &str = if IS_BROWSER { "menu-add-pack" } else { "menu-editor" };

pub enum Row {
    /// With its manifest, unless that cannot be read.
    Pack(PathBuf, Option<Manifest>),
    Level(PathBuf),
    /// A browser has none, and asks for a pack there.
    Editor,
}

pub struct CustomLevels {
    pub rows: Vec<Row>,
    medals: Medals,
    own_folder: Option<PathBuf>,
    menu: Menu,
    preview: Preview,
    /// Why the level last chosen did not start.
    pub refusal: Option<Notice>,
}

pub fn open() -> Next {
    Next::run(|cx| {
        let mode = cx.modes.get::<EscapeMode>().clone();
        let own_folder = cx.profile.folders.as_ref().map(Folders::levels);
        let medals = mode.archive.medals(&mut cx.profile.writer);
        let list = async move |_| {
            let packs = mode
                .library
                .custom_packs()
                .map(|(source, manifest)| Row::Pack(source, manifest.ok()));
            let rows = packs
                .chain(mode.library.custom_levels().map(Row::Level))
                .chain([Row::Editor])
                .collect();
            let (menu, preview, refusal) = Default::default();
            Ok(CustomLevels { rows, medals: medals.await, own_folder, menu, preview, refusal })
        };
        Ok(Next::load(list, |screen, _| Ok(Next::push(screen))))
    })
}

fn start_editor(cx: &mut Context) -> Result<()> {
    let mut arguments =
        vec!["--own-levels".into(), "--data-dir".into(), cx.runtime.assets.data.path().into()];
    if let Some(folder) = cx.profile.folders.as_ref().and_then(Folders::chosen) {
        arguments.extend(["--user-dir".into(), folder.into()]);
    }
    programs::start(programs::EDITOR, arguments)
        .inspect(|()| cx.toasts.remark("editor-opening".into()))
}

impl Row {
    fn thumbnail(&self, assets: &Assets) -> Option<Task<Result<Thumbnail>>> {
        let (Self::Pack(path, _) | Self::Level(path)) = self else { return None };
        let (path, assets) = (path.clone(), assets.clone());
        Some(Task::spawn(async move || {
            Ok(preview::thumbnail(match Pack::is_meant(&path) {
                true => Pack::open(&path)?.level(&assets, 0).await?,
                false => LevelFile::load(&assets, &path).await?,
            }))
        }))
    }
}

impl CustomLevels {
    fn is_own(&self, level: &Path) -> bool {
        level.parent() == self.own_folder.as_deref()
    }

    fn row(&self, item: usize, text: &Text) -> ListRow {
        let (icon, name, detail) = match &self.rows[item] {
            Row::Pack(_, Some(pack)) => {
                let (title, won) =
                    (pack.translations.of(&pack.title, text), self.medals.in_pack(pack));
                (
                    Icon::Pack,
                    title.into(),
                    format!("{}/{}", won.iter().flatten().count(), won.len()),
                )
            }
            Row::Pack(source, None) => (Icon::Warning, page::name_of(source), String::new()),
            Row::Level(level) if self.is_own(level) => {
                (Icon::Door, page::name_of(level), String::new())
            }
            Row::Level(level) => (Icon::Star, bonus_name(level, text), String::new()),
            Row::Editor => (Icon::Chest, text.get(LAST_ROW), String::new()),
        };
        ListRow { icon: Some(icon.into()), name, detail }
    }

    fn draw_card(&self, painter: &mut Painter, area: Area) {
        let (text, item) = (painter.text, self.menu.selected);
        let about = match &self.rows[item] {
            Row::Editor => {
                return PictureCard::scenic(painter, area, 5, page::cards::GATE)
                    .explain(painter, LAST_ROW);
            }
            Row::Pack(_, pack) => {
                pack.as_ref().map(|pack| pack_levels::byline(pack, text)).unwrap_or_default()
            }
            Row::Level(level) => {
                text.get(if self.is_own(level) { "custom-own" } else { "custom-bonus" })
            }
        };
        let card = self.preview.draw(painter, area, item);
        let [words, medals] = card.caption.rows([Fill, Px(26)]);
        PictureCard { caption: words, ..card }.say(
            painter,
            (&self.row(item, text).name, YELLOW),
            &about,
        );
        if let Row::Pack(_, Some(pack)) = &self.rows[item] {
            pack_levels::draw_tally(painter, &self.medals.in_pack(pack), medals);
        }
    }
}

/// One that a designer has added to the game's own has no text, and is named by its file.
pub fn bonus_name(level: &Path, text: &Text) -> String {
    let id = format!("bonus-{}", level.file_stem().unwrap_or_default().to_string_lossy());
    if text.has(&id) { text.get(&id) } else { page::name_of(level) }
}

impl Screen for CustomLevels {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        self.refusal.take_if(|_| cx.gesture.menu.is_some());
        if cx.goes_back() {
            return Some(Next::back());
        }
        let chosen = self.menu.respond(self.rows.len(), cx);
        let selected = self.menu.selected;
        self.preview.follow(selected, || self.rows[selected].thumbnail(&cx.runtime.assets));
        match &self.rows[chosen?] {
            Row::Pack(source, _) => return Some(pack_levels::open(source.clone())),
            Row::Level(level) => return Some(Start::Custom(level.clone()).go()),
            Row::Editor if IS_BROWSER => platform::ask_for_file(),
            Row::Editor => self.refusal = start_editor(cx).err().map(Notice::from),
        }
        None
    }

    fn refuse(&mut self, notice: Notice) -> Option<Notice> {
        self.refusal = Some(notice);
        None
    }

    fn may_be_left(&self) -> bool {
        true
    }

    fn draw(&self, painter: &mut Painter) {
        let text = painter.text;
        let (note, color) = match (
            self.refusal.as_ref().or(self.preview.refusal(self.menu.selected)),
            &self.own_folder,
        ) {
            (Some(refusal), _) => (refusal.in_words(text), ORANGE),
            (None, _) if IS_BROWSER => (text.get("custom-in-a-browser"), SILVER),
            (None, Some(folder)) => {
                (text.with("custom-folder", [("folder", folder.to_string_lossy().into())]), SILVER)
            }
            (None, None) => (String::new(), SILVER),
        };
        let (heading, list) = (text.get("menu-custom-levels"), (self.menu, self.rows.len()));
        let card = page::list_and_card(
            painter,
            &heading,
            list,
            |item| self.row(item, text),
            (&note, color),
        );
        self.draw_card(painter, card);
        painter.footer(&[painter.confirm(), painter.back()]);
    }
}
