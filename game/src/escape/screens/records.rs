//! The records screen: every run that was played to its end, the best first.

use super::{ending, prelude::*};
use crate::ui::mode::{race_replay, watch_replay};
use std::{cmp::Reverse, collections::HashSet};

/// Of a longer run, only the first levels' times are shown.
const LEVELS: usize = 3;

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
    /// The places in `runs` of those that the table holds.
    rows: Vec<usize>,
    dailies: Dailies,
    menu: Menu,
}

pub fn open() -> Next {
    Next::run(|cx| {
        let mode = cx.modes.get::<EscapeMode>().clone();
        let records = mode.archive.records(&mut cx.profile.writer);
        let dailies = mode.archive.dailies(&mut cx.profile.writer);
        let read = async move |_| {
            let mut records = records.await;
            mode.library.identify(&mut records, |_| true).await;
            let todays = mode.library.campaign(mode.options.first_level.as_deref()).await.ok();
            let edition = todays.map(|it| digest::edition(&it));
            Ok(RecordsScreen::new(records.runs, dailies.await, edition, mode.options.difficulty))
        };
        Ok(Next::load(read, |screen, _| Ok(Next::push(screen))))
    })
}

impl RecordsScreen {
    fn new(
        mut runs: Vec<Record>,
        dailies: Dailies,
        todays_edition: Option<u32>,
        difficulty: Difficulty,
    ) -> Self {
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
        let (rows, menu) = Default::default();
        let mut scores = Self { runs, tables, played, table: 0, rows, dailies, menu };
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
        let table = &self.tables[table];
        let run = |&row: &usize| &self.runs[row];
        self.rows = (0..self.runs.len()).filter(|row| table.holds(run(row))).collect();
        if table.is_daily {
            self.rows.sort_by_key(|row| Reverse(&run(row).seed));
        }
    }

    fn held(&self) -> impl Iterator<Item = &Record> {
        self.rows.iter().map(|&place| &self.runs[place])
    }

    fn draw_runs(&self, painter: &mut Painter, area: Area) {
        let (text, fastest) = (painter.text, self.held().filter_map(Record::total).min());
        let columns =
            |row: Area| row.columns([Px(22), Px(62), Fill, Px(26), Px(126), Px(4), Px(76)]);
        let [head, list, levels, note] = area.rows([Px(18), Fill, Px(24), Px(20)]);
        let [_, result, end, _, seed, _, date] = columns(head.columns([Px(40), Fill, Px(24)])[1]);
        painter.label("column-result", result.with_size(result.size + point(end.w(), 0)), CYAN);
        painter.label("column-seed", seed, CYAN);
        painter.label("column-date", date, CYAN.right_aligned());

        self.menu.list(painter, self.rows.len(), list.inset(16, 0), |painter, row, area, color| {
            let (run, [icon, result, end, mark, seed, _, date]) =
                (&self.runs[self.rows[row]], columns(area));
            if let Some(cause) = run.lost_to {
                painter.icon(Icon::Skull, icon);
                let level = text.count("column-level", run.level_ticks.len() as u32);
                painter.write(&level, result, color.may_be_cut());
                painter.write(&text.get(&format!("cause-{cause}")), end, SILVER.may_be_cut());
            } else {
                let is_fastest = run.total() == fastest;
                painter.icon(if is_fastest { Icon::Trophy } else { Icon::Done }, icon);
                let time = run.total().unwrap_or_default().on_a_stopwatch();
                painter.write(&time, result, if is_fastest { YELLOW } else { color }.may_be_cut());
                for room in (0..LEVELS).filter(|_| run.custom.is_none()) {
                    let place = end.with_size(point(60, end.h())).cell(room, (LEVELS, 1), 0);
                    painter.icon(run.medal_in(room).map_or(Icon::NoMedal, Medal::icon), place);
                }
            }
            if self.dailies.is_a_first_attempt(&run.seed, run.started) {
                painter.label("records-first-attempt", mark, CYAN);
            }
            painter.write(&run.seed, seed, color.may_be_cut());
            painter.write(&clock::local_date(run.started), date, SILVER.right_aligned());
        });

        painter.rule(levels.inset(4, 0), GREY);
        self.draw_levels(painter, levels.inset(40, 0).translate(point(0, 2)));
        let (runs, wins) = (self.rows.len(), self.held().filter_map(Record::total).count());
        let tally = text.with("records-tally", [("runs", runs.into()), ("wins", wins.into())]);
        painter.write(&tally, note, SILVER.centered());
    }

    /// The selected run's time in each level that it entered.
    fn draw_levels(&self, painter: &mut Painter, area: Area) {
        let Some(run) = self.held().nth(self.menu.selected) else { return };
        let shown = run.level_ticks.len().min(LEVELS);
        let area = area.centered(point(160 * shown as i32, area.h()));
        for (level, ticks) in run.level_ticks[..shown].iter().enumerate() {
            let [name, time, icon, _] =
                area.cell(level, (shown, 1), 0).columns([Px(54), Px(54), Px(20), Fill]);
            let best = self.held().filter_map(|run| run.cleared().get(level)).min();
            let (color, mark) = match run.cleared().get(level) {
                None => (SILVER, Some(Icon::Skull)),
                own => {
                    (if own == best { YELLOW } else { WHITE }, run.medal_in(level).map(Medal::icon))
                }
            };
            painter.write(&painter.text.count("column-level", level as u32 + 1), name, CYAN);
            painter.write(&ticks.on_a_stopwatch(), time, color.right_aligned().may_be_cut());
            mark.into_iter().for_each(|mark| painter.icon(mark, icon));
        }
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
