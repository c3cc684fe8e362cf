//! The records screen: the best run on each seed, with each level's time.

use super::{ending, prelude::*};
use crate::ui::mode::{race_replay, watch_replay};
use std::{cmp::Reverse, collections::HashSet};

const TIME_WIDTH: i32 = 76;

struct Table {
    levels: Levels,
    difficulty: Difficulty,
    /// It holds only runs on daily seeds.
    is_daily: bool,
}

/// See [`Record::levels`].
type Levels = (Option<String>, Option<u32>);

impl Table {
    fn holds(&self, run: &Record) -> bool {
        run.difficulty == self.difficulty
            && run.levels() == self.levels
            && (!self.is_daily || day_of_seed(&Seed::stored(&run.seed)).is_some())
    }
}

pub struct RecordsScreen {
    /// Best first.
    runs: Vec<Record>,
    tables: Vec<Table>,
    /// All that were played, in the order of their first runs, with a name to show.
    played: Vec<(Levels, Option<String>)>,
    table: usize,
    /// Places in `runs`: all that the table holds, and the best on each seed.
    held: Vec<usize>,
    rows: Vec<usize>,
    menu: Menu,
}

pub fn open() -> Next {
    Next::run(|cx| {
        let mode = cx.modes.get::<EscapeMode>().clone();
        let records = mode.archive.records(&mut cx.profile.writer);
        let read = async move |_| {
            let mut records = records.await;
            mode.library.identify(&mut records, |_| true).await;
            let todays = mode.library.campaign(mode.options.first_level.as_deref()).await.ok();
            let edition = todays.map(|it| digest::edition(&it));
            Ok(RecordsScreen::new(records.runs, edition, mode.options.difficulty))
        };
        Ok(Next::load(read, |screen, _| Ok(Next::push(screen))))
    })
}

impl RecordsScreen {
    fn new(mut runs: Vec<Record>, todays_edition: Option<u32>, difficulty: Difficulty) -> Self {
        runs.sort_by_key(|run| run.started);
        let mut seen = HashSet::new();
        let firsts = runs.iter().filter(|run| seen.insert(run.levels()));
        let name = |run: &Record| run.custom.as_ref().map(|file| page::name_of(file.as_ref()));
        let played = firsts.map(|run| (run.levels(), name(run))).collect();
        runs.sort_by_key(Record::rank);
        let main =
            |difficulty, is_daily| Table { levels: (None, todays_edition), difficulty, is_daily };
        let mut tables = Vec::from_iter(Difficulty::iter().map(|it| main(it, false)));
        tables.push(main(Difficulty::Normal, true));
        for run in &runs {
            if !tables.iter().any(|table| table.holds(run)) {
                tables.push(Table {
                    levels: run.levels(),
                    difficulty: run.difficulty,
                    is_daily: false,
                });
            }
        }
        let (held, rows, menu) = Default::default();
        let mut scores = Self { runs, tables, played, table: 0, held, rows, menu };
        scores.turn_to(difficulty as usize);
        scores
    }

    /// Levels that share a name, or that were edited, are told apart by a number.
    pub fn name(&self, text: &Text) -> String {
        let Table { levels, difficulty, is_daily: false } = &self.tables[self.table] else {
            return text.get("menu-daily");
        };
        let namesakes = Vec::from_iter(self.played.iter().filter(|(it, _)| it.0 == levels.0));
        let place = namesakes.iter().position(|(it, _)| it == levels);
        let name = place.and_then(|place| namesakes[place].1.clone());
        let is_todays_game = self.table < Difficulty::iter().len();
        let is_numbered = !is_todays_game && (namesakes.len() > 1 || name.is_none());
        let version =
            place.filter(|_| is_numbered).map(|it| text.count("records-version", it as u32 + 1));
        let parts = [Some(text.get(&format!("difficulty-{difficulty}"))), name, version];
        Vec::from_iter(parts.into_iter().flatten()).join("  ·  ")
    }

    fn turn_to(&mut self, table: usize) {
        (self.table, self.menu) = (table, Menu::default());
        let (table, mut seeds) = (&self.tables[table], HashSet::new());
        let run = |&row: &usize| &self.runs[row];
        self.held = (0..self.runs.len()).filter(|row| table.holds(run(row))).collect();
        self.rows = self.held.iter().copied().filter(|row| seeds.insert(&run(row).seed)).collect();
        if table.is_daily {
            self.rows.sort_by_key(|row| Reverse(&run(row).seed));
        }
    }

    fn draw_runs(&self, painter: &mut Painter, area: Area) {
        let all = || self.held.iter().map(|&place| &self.runs[place]);
        let times = |run: &Record| {
            let level = |index: usize| run.cleared().get(index).copied();
            [level(0), level(1), level(2), run.total()]
        };
        let best =
            [0_usize, 1, 2, 3].map(|column| all().filter_map(|run| times(run)[column]).min());
        let columns = |row: Area| {
            let [seed, times] = row.columns([Fill, Px(4 * TIME_WIDTH)]);
            (seed.inset(4, 0), [0, 1, 2, 3].map(|column| times.cell(column, (4, 1), 0)))
        };
        let [head, list, note] = area.rows([Px(20), Fill, Px(38)]);
        let (seed, cells) = columns(head.columns([Px(40), Fill, Px(24)])[1]);
        painter.label("column-seed", seed, CYAN);
        for (level, &cell) in (1..).zip(&cells[..3]) {
            painter.write(&painter.text.count("column-level", level), cell, CYAN.right_aligned());
        }
        painter.label("column-total", cells[3], CYAN.right_aligned());

        self.menu.list(painter, self.rows.len(), list.inset(16, 0), |painter, row, area, color| {
            let (run, (left, cells)) = (&self.runs[self.rows[row]], columns(area));
            let width = painter.font.width(&run.seed).min(left.w() - 24);
            let [seed, trophy, _] = left.columns([Px(width), Px(28), Fill]);
            painter.write(&run.seed, seed, color.may_be_cut());
            if run.total().is_some() && run.total() == best[3] {
                painter.icon(Icon::Trophy, trophy);
            }
            for ((ticks, best), cell) in times(run).into_iter().zip(best).zip(cells) {
                let (figure, color) = match ticks {
                    None => ("-".into(), GREY),
                    Some(own) => (own.on_a_stopwatch(), if ticks == best { YELLOW } else { color }),
                };
                painter.write(&figure, cell, color.right_aligned().may_be_cut());
            }
        });
        let (runs, wins) = (all().count(), all().filter_map(Record::total).count());
        let tally =
            painter.text.with("records-tally", [("runs", runs.into()), ("wins", wins.into())]);
        page::note(painter, note.inset(4, 0), &tally, SILVER);
    }
}

impl Screen for RecordsScreen {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        if cx.goes_back() {
            return Some(Next::back());
        }
        if let Some(way @ (Button::Left | Button::Right)) = cx.gesture.menu {
            self.turn_to(menu::neighbour(self.table, self.tables.len(), way == Button::Right));
            cx.play(menu::MOVE);
        }
        let chosen = self.menu.respond(self.rows.len(), cx);
        let run = &self.runs[*self.rows.get(self.menu.selected)?];
        let folders = cx.profile.folders.clone()?;
        if cx.retries() {
            return Some(race_replay(run.replay_in(&folders)));
        }
        chosen.map(|_| watch_replay(run.replay_in(&folders)))
    }

    fn draw(&self, painter: &mut Painter) {
        let [head, _, body] = page::frame(painter, "menu-records").rows([Px(22), Px(4), Fill]);
        let name = self.name(painter.text);
        let arrows = head.centered(point(painter.font.width(&name).clamp(100, 400) + 60, head.h()));
        let between = menu::draw_arrows(painter, None, arrows);
        painter.write(&name, between, WHITE.centered().may_be_cut());
        if self.tables[self.table].is_daily {
            painter.sprite(Icon::Calendar, arrows.position + point(-20, 2));
        }
        let mut hints = Vec::new();
        if self.rows.is_empty() {
            PictureCard::scenic(painter, body.inset(4, 6), 3, (ending::VICTORY, point(320, 90)))
                .explain(painter, "records-none");
        } else {
            self.draw_runs(painter, body);
            hints.push(painter.hint(&[Button::Confirm], "hint-watch"));
            hints.push(painter.hint(&[Button::Retry], "hint-race"));
        }
        hints.push(painter.back());
        painter.footer(&hints);
    }
}
