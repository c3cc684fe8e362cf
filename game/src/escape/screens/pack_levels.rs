//! The levels of one pack, in its order, each with its medal.

use super::{prelude::*, preview, preview::Preview};
use crate::{escape::pack::TRIALS, ui::page::ListRow};

/// Of the heading, which is drawn at twice the size.
const TITLE_WIDTH: i32 = 280;

struct Row {
    title: String,
    par: Option<u32>,
}

pub struct PackLevels {
    pack: Arc<Pack>,
    rows: Vec<Row>,
    pub won: Vec<Option<Best>>,
    pub menu: Menu,
    preview: Preview,
    refusal: Option<Notice>,
}

/// Of the folder or zip at `source`.
pub fn open(source: PathBuf) -> Next {
    Next::load(async move |_| Ok(Pack::open(&source)?), |pack, _| Ok(show(pack.into())))
}

pub fn open_the_trials() -> Next {
    Next::run(|cx| Ok(open(cx.runtime.assets.data.resolve(TRIALS))))
}

/// The cursor starts on the first level that has not been won.
pub fn show(pack: Arc<Pack>) -> Next {
    Next::run(|cx| {
        let medals = cx.modes.get::<EscapeMode>().archive.medals(&mut cx.profile.writer);
        let list = async move |assets| {
            let mut rows = Vec::new();
            for (index, path) in pack.levels.iter().enumerate() {
                // One that does not load says why when it is selected.
                let (title, par) = pack
                    .level(&assets, index)
                    .await
                    .map(|it| (it.title, it.par))
                    .unwrap_or_default();
                rows.push(Row {
                    title: if title.trim().is_empty() { page::name_of(path) } else { title },
                    par,
                });
            }
            let won = medals.await.in_pack(&pack.manifest);
            let menu = Menu { selected: won.iter().position(Option::is_none).unwrap_or(0) };
            Ok(PackLevels { pack, rows, won, menu, preview: Preview::default(), refusal: None })
        };
        Ok(Next::load(list, |screen, _| Ok(Next::push(screen))))
    })
}

pub fn byline(pack: &Manifest, text: &Text) -> String {
    match pack.author.as_str() {
        "" => String::new(),
        author => text.with("pack-by", [("author", author.into())]),
    }
}

/// How many of each medal have been `won`.
pub fn draw_tally(painter: &mut Painter, won: &[Option<Best>], area: Area) {
    let all = [Medal::Gold, Medal::Silver, Medal::Bronze, Medal::Cleared];
    for (index, medal) in all.into_iter().enumerate() {
        let [icon, figure] =
            area.inset(8, 0).cell(index, (all.len(), 1), 0).columns([Px(20), Fill]);
        let is_counted = |best: &&Best| medal == best.medal || medal == Medal::Cleared;
        let count = won.iter().flatten().filter(is_counted).count();
        painter.icon(medal.icon(), icon);
        painter.write(&count.to_string(), figure, if count > 0 { WHITE } else { GREY });
    }
}

impl Screen for PackLevels {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        self.refusal.take_if(|_| cx.gesture.menu.is_some());
        if cx.goes_back() {
            return Some(Next::back());
        }
        let chosen = self.menu.respond(self.rows.len(), cx);
        let (pack, index, assets) = (self.pack.clone(), self.menu.selected, &cx.runtime.assets);
        self.preview.follow(index, || {
            let assets = assets.clone();
            Some(Task::spawn(async move || {
                pack.level(&assets, index).await.map(preview::thumbnail)
            }))
        });
        Some(Start::InPack(self.pack.clone(), chosen?).go())
    }

    fn refuse(&mut self, notice: Notice) -> Option<Notice> {
        self.refusal = Some(notice);
        None
    }

    fn may_be_left(&self) -> bool {
        true
    }

    fn draw(&self, painter: &mut Painter) {
        let (text, pack, selected) = (painter.text, &self.pack.manifest, self.menu.selected);
        let translated = |words| pack.translations.of(words, text);
        let row = |item: usize| ListRow {
            icon: Some(self.won[item].map_or(Icon::NoMedal, |best| best.medal.icon()).into()),
            name: format!("{}. {}", item + 1, translated(&self.rows[item].title)),
            detail: String::new(),
        };
        let (note, color) = match self.refusal.as_ref().or(self.preview.refusal(selected)) {
            Some(refusal) => (refusal.in_words(text), ORANGE),
            None => (format!("{} {}", translated(&pack.description), byline(pack, text)), SILVER),
        };
        let heading = painter.font.shorten(translated(&pack.title), TITLE_WIDTH);
        let area = page::list_and_card(
            painter,
            &heading,
            (self.menu, self.rows.len()),
            row,
            (&note, color),
        );
        let card = self.preview.draw(painter, area, selected);
        card.say(painter, (translated(&self.rows[selected].title), YELLOW), "");
        let par = self.rows[selected].par.map(|par| text.count("steps-par", par));
        let best = self.won[selected].map(|best| text.count("steps-best", best.steps));
        for (line, words) in (1..).zip(par.into_iter().chain(best)) {
            painter.write(&words, card.line(line), SILVER.centered().may_be_cut());
        }
        draw_tally(painter, &self.won, card.caption.rows([Fill, Px(26)])[1]);
        painter.footer(&[painter.hint(&[Button::Confirm], "menu-play"), painter.back()]);
    }
}
