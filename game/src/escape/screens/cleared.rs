//! What follows a win in a puzzle, or in a level of a pack: its steps, its medal, and the way on.

use super::{
    end_page::{EndPage, HERO},
    pack_levels,
    prelude::*,
};

pub struct Cleared {
    pub medal: Medal,
    steps: u32,
    par: Option<u32>,
    /// As the player's language had it.
    title: String,
    page: EndPage,
}

/// For the `run` that has just been won.
pub fn open(run: &Run, dealt: Arc<Dealt>, text: &Text) -> Next {
    let recording = Arc::new(dealt.heading.with_play_of(run));
    let replay = Replay { path: recording.file_name().into(), recording };
    let (level, pack) = (run.level_file(), dealt.pack.clone());
    let next = pack.as_ref().and_then(|(pack, first)| {
        let next = pack.index_of(&level.path).unwrap_or(*first) + 1;
        (next < pack.levels.len()).then(|| Start::InPack(pack.clone(), next))
    });
    let (way_out, selected) =
        (if pack.is_some() { "menu-levels" } else { "menu-title" }, usize::from(next.is_some()));
    let leave = move || {
        pack.iter()
            .fold(Next::title(), |title, (pack, _)| title.then(pack_levels::show(pack.clone())))
    };
    let items = [
        Some(Choice::new("menu-try-again", move || Start::Again(dealt.clone()).go())),
        next.map(|next| Choice::new("menu-next-level", move || next.clone().go())),
        Some(Choice::new("menu-watch", move || replay.watch())),
        Some(Choice::new(way_out, leave)),
    ];
    let mut page = EndPage::new(true, items.into_iter().flatten(), way_out);
    page.menu.choices.menu.selected = selected;
    let (steps, par, title) = (run.steps, level.par, run.title(text));
    Next::push(Cleared { medal: Medal::of(steps, par), steps, par, title, page })
}

impl Cleared {
    /// What the next medal takes.
    fn advice(&self, text: &Text) -> Option<String> {
        let par = self.par?;
        Some(match self.medal {
            Medal::Bronze => text.count("steps-for-silver", Medal::most_for_silver(par)),
            Medal::Silver => text.count("steps-for-gold", par),
            _ => text.get(if self.steps < par { "steps-under-par" } else { "steps-at-par" }),
        })
    }
}

impl Screen for Cleared {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        self.page.menu.respond(cx)
    }

    fn appear(&mut self, cx: &mut Context) {
        self.page.appear(cx);
    }

    fn backdrop(&self, painter: &mut Painter) {
        self.page.backdrop(painter);
    }

    fn draw(&self, painter: &mut Painter) {
        let (text, picture) = (painter.text, painter.canvas.centered(BASE_CANVAS));
        let [_, heading, _, panel, _] = picture.rows([Px(18), Px(58), Fill, Px(150), Px(40)]);
        painter
            .sprite_centered(sheets::hero_cheering(painter.time.0 / 18), picture.position + HERO);
        painter.label(
            &format!("medal-{}", self.medal),
            heading,
            YELLOW.scaled(3).centered().outlined(),
        );
        let panel = panel.inset(60, 0);
        let [title, _, body] = panel.inset(14, 10).rows([Px(18), Px(4), Fill]);
        painter.panel(Skin::Panel, panel);
        painter.write(&self.title, title, WHITE.centered().may_be_cut());
        painter.rule(body, GREY);
        let [medal, figures, menu] = body.inset(0, 6).columns([Px(84), Fill, Px(184)]);
        painter.stretch(self.medal.icon().into(), medal.centered(point(64, 64)), UNTINTED);
        let [_, steps, advice] = figures.inset(4, 0).rows([Px(12), Px(36), Fill]);
        painter.write(&text.count("steps-taken", self.steps), steps, YELLOW.scaled(2).may_be_cut());
        self.advice(text).into_iter().for_each(|words| painter.paragraph(&words, advice, SILVER));
        self.page.menu.choices.draw(painter, menu);
        painter.footer(&self.page.menu.shortcuts(painter));
    }
}
