//! The victory and defeat screens.

use super::{daily, end_page::EndPage, prelude::*, replay_card, summary};

pub struct Ending {
    /// None for a victory.
    pub cause: Option<Cause>,
    /// The fastest win so far on these levels and this difficulty.
    pub is_record: bool,
    was_armed: bool,
    replay: Replay,
    /// The ghost's time in each level that it cleared.
    rival: Vec<Ticks>,
    page: EndPage,
}

/// For the run that `presenter` has shown to its end.
pub fn open(presenter: &Presenter, dealt: Arc<Dealt>) -> Next {
    let recording = Arc::new(dealt.heading.with_play_of(&presenter.run));
    let (own, replay) =
        (Record::of(&recording), Replay { path: recording.file_name().into(), recording });
    let start = |id, start: Start| Choice::new(id, move || start.clone().go());
    let heading = &dealt.heading;
    let is_todays_game =
        heading.ranked && heading.custom.is_none() && heading.difficulty == Difficulty::Normal;
    let day = day_of_seed(&heading.seed()).filter(|_| is_todays_game);
    let starts = [
        start("menu-new-run", Start::Again(dealt.clone())),
        start("menu-same-seed", Start::SameSeed(dealt)),
    ];
    let cause = own.as_ref().and_then(|own| own.lost_to);
    let daily = day.map(|day| (daily::Way::ThreeRooms, day));
    let ending = Ending {
        cause,
        is_record: false,
        was_armed: presenter.run.player.hero.weapon.is_some(),
        page: EndPage::of_a_run(cause.is_none(), starts, daily, replay.clone()),
        replay,
        rival: presenter.ghost.as_ref().map(Ghost::times).unwrap_or_default(),
    };
    Next::run(move |cx| {
        let mode = cx.modes.get::<EscapeMode>().clone();
        let records = mode.archive.records(&mut cx.profile.writer);
        let is_record = async move |_| {
            let Some(own) = own.filter(|own| own.total().is_some()) else { return Ok(false) };
            let mut records = records.await;
            let is_rival = |it: &Record| it.total().is_some() && it.difficulty == own.difficulty;
            mode.library.identify(&mut records, is_rival).await;
            Ok(records.is_fastest(&own))
        };
        Ok(Next::load(is_record, move |is_record, _| {
            Ok(Next::push(Ending { is_record, ..ending }))
        }))
    })
}

impl Ending {
    /// After a win in the three rooms, the medal that was missed most narrowly.
    fn next_medal(&self, text: &Text) -> Option<String> {
        let run = Record::of(&self.replay.recording).filter(|run| run.custom.is_none())?;
        let missed = run.cleared().iter().enumerate().filter_map(|(room, &time)| {
            Medal::next_after(room, time).map(|(medal, most)| (time - most, room, medal, most))
        });
        let (_, room, medal, most) = missed.min()?;
        let (medal, time) = (medal.to_string().into(), most.on_a_clock().into());
        Some(text.with(
            "time-for-medal",
            [("medal", medal), ("level", (room + 1).into()), ("time", time)],
        ))
    }

    /// What would have helped.
    pub fn tip(&self, text: &Text) -> Option<String> {
        let Some(cause) = self.cause else { return self.next_medal(text) };
        let hands = ("hands", if self.was_armed { "armed" } else { "bare" }.into());
        let difficulty = ("difficulty", self.replay.recording.difficulty.to_string().into());
        Some(text.with(&format!("tip-{cause}"), [hands, difficulty]))
    }

    fn draw_story(&self, painter: &mut Painter, story: Area) {
        if self.is_record {
            painter.sprite(Icon::Trophy, story.position);
            painter.label("new-record", story.columns([Px(20), Fill])[1], YELLOW);
        } else {
            let id = self.cause.map_or("victory-story".into(), |cause| format!("cause-{cause}"));
            painter.label(&id, story, WHITE);
        }
    }
}

impl Screen for Ending {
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
        let (hero, icon, color, id) = match self.cause {
            None => (sheets::hero_cheering(painter.time.0 / 18), Icon::Star, YELLOW, "victory"),
            Some(_) => (sheets::hero_falling(u32::MAX), Icon::Skull, ORANGE, "defeat"),
        };
        let [heading, tip, panel] = EndPage::draw_hero(painter, hero);
        let width = painter.font.width(&painter.text.get(id)) * 3;
        let [_, left, middle, right, _] = heading.columns([Fill, Px(40), Px(width), Px(40), Fill]);
        painter.label(id, middle, color.scaled(3).outlined());
        [left, right].into_iter().for_each(|side| painter.icon(icon, side));
        self.tip(painter.text).into_iter().for_each(|words| painter.banner(&words, tip, YELLOW));
        let run = &*self.replay.recording;
        let standing = replay_card::standing(run, painter.text);
        self.page.draw_panel(painter, panel, (&standing, &run.seed), |painter, story, levels| {
            self.draw_story(painter, story);
            summary::draw(painter, run, &self.rival, levels);
        });
    }
}
