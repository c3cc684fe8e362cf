//! The records screen: the best run on each seed, with each level's time.

use super::{
    custom_levels::name_of, ending, menu, menu::Menu, page, page::cards::Card, replays,
    routes::Route,
};
use crate::{
    engine::{
        Ticks,
        audio::{Cue, Sfx},
        input::{Button, Gesture},
        render::{
            palette::{CYAN, GREY, SILVER, WHITE, YELLOW},
            sheet::Icon,
        },
        text::Text,
    },
    escape::{
        daily::day_of_seed,
        profile::{
            archive::Archive,
            records::{Record, Records},
        },
        rules::difficulty::Difficulty,
    },
    ui::paint::{
        painter::{Area, Painter, Pen, point},
        words::Words,
    },
};
use dice::Seed;
use std::{cmp::Reverse, collections::HashSet, path::PathBuf};
use strum::IntoEnumIterator;

const ROWS: usize = 7;
/// The right edges of the columns: three levels, and the whole run.
const LEVEL_COLUMNS: [i32; 3] = [350, 426, 502];
const TOTAL_COLUMN: i32 = 584;

#[derive(Clone, Debug, PartialEq)]
enum Table {
    Levels(Levels, Difficulty),
    /// On the three rooms.
    Daily(Levels),
}

/// See [`Record::levels`].
type Levels = (Option<String>, Option<u32>);

impl Table {
    fn holds(&self, run: &Record) -> bool {
        match self {
            Self::Levels(levels, difficulty) => {
                run.difficulty == *difficulty && run.levels() == *levels
            }
            Self::Daily(levels) => {
                (run.difficulty, &run.levels()) == (Difficulty::Normal, levels)
                    && day_of_seed(&Seed::stored(&run.seed)).is_some()
            }
        }
    }

    fn is_daily(&self) -> bool {
        matches!(self, Self::Daily(_))
    }
}

pub struct Scores {
    /// Best first, each with its replay.
    runs: Vec<(Record, PathBuf)>,
    tables: Vec<Table>,
    /// All that were played, in the order of their first runs, with a name to show.
    played: Vec<(Levels, Option<String>)>,
    table: usize,
    /// Places in `runs`: all that the table holds, and the best on each seed.
    held: Vec<usize>,
    rows: Vec<usize>,
    menu: Menu,
}

impl Scores {
    pub fn new(
        Records { mut runs }: Records,
        archive: Option<&Archive>,
        (todays_edition, difficulty): (Option<u32>, Difficulty),
    ) -> Self {
        runs.sort_by_key(|run| run.started);
        let mut seen = HashSet::new();
        let firsts = runs.iter().filter(|run| seen.insert(run.levels()));
        let name = |run: &Record| run.custom.as_ref().map(|file| name_of(file.as_ref()));
        let played = firsts.map(|run| (run.levels(), name(run))).collect();
        runs.sort_by_key(Record::rank);
        let main = Difficulty::iter().map(|it| Table::Levels((None, todays_edition), it));
        let mut tables: Vec<_> = main.chain([Table::Daily((None, todays_edition))]).collect();
        for run in &runs {
            if !tables.iter().any(|table| table.holds(run)) {
                tables.push(Table::Levels(run.levels(), run.difficulty));
            }
        }
        let replay =
            |run: &Record| archive.map(|archive| archive.replay_of(run)).unwrap_or_default();
        let runs = runs.into_iter().map(|run| (replay(&run), run)).map(|(path, run)| (run, path));
        let mut scores = Self {
            runs: runs.collect(),
            tables,
            played,
            table: 0,
            held: Vec::new(),
            rows: Vec::new(),
            menu: Menu::default(),
        };
        scores.turn_to(difficulty as usize);
        scores
    }

    /// Levels that share a name, or that were edited, are told apart by a number.
    pub fn name(&self, text: &Text) -> String {
        let Table::Levels(levels, difficulty) = &self.tables[self.table] else {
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
        let run = |&row: &usize| &self.runs[row].0;
        self.held = (0..self.runs.len()).filter(|row| table.holds(run(row))).collect();
        self.rows = self.held.iter().copied().filter(|row| seeds.insert(&run(row).seed)).collect();
        if table.is_daily() {
            self.rows.sort_by_key(|row| Reverse(&run(row).seed));
        }
    }

    pub fn respond(&mut self, gesture: Gesture, cues: &mut Vec<Cue>) -> Option<Route> {
        if menu::goes_back(gesture, cues) {
            return Some(Route::Back);
        }
        if let Some(way @ (Button::Left | Button::Right)) = gesture.menu {
            self.turn_to(menu::neighbour(self.table, self.tables.len(), way == Button::Right));
            cues.push(Cue::Play(Sfx::MenuMove));
        }
        let chosen = self.menu.respond(self.rows.len(), gesture, cues);
        let replay = &self.runs[*self.rows.get(self.menu.selected)?].1;
        if gesture.menu == Some(Button::Retry) {
            cues.push(Cue::Play(Sfx::MenuSelect));
            return Some(Route::RaceFile(replay.clone()));
        }
        chosen.map(|_| Route::WatchFile(replay.clone()))
    }

    pub fn draw(&self, painter: &mut Painter, words: Words, time: Ticks) {
        let (text, table) = (words.text, &self.tables[self.table]);
        page::draw_frame(painter, &text.get("menu-records"));
        let name = painter.font.shorten(&self.name(text), 400);
        let half = (painter.font.width(&name) / 2 + 30).max(80);
        painter.text(&name, point(320, 52), Pen::new(WHITE).centered());
        if table.is_daily() {
            painter.sprite(Icon::Calendar, point(300 - half, 51));
        }
        menu::draw_arrows(painter, None, Area::new(320 - half, 49, half * 2, 22));
        painter.footer(&replays::hints(words, !self.rows.is_empty()));
        if self.rows.is_empty() {
            let view = (ending::VICTORY, point(320, 90));
            let card = Card::scenic(painter, Area::new(32, 80, 576, 228), 180, view);
            card.explain(painter, text, "records-none");
        } else {
            self.draw_runs(painter, text, time);
        }
    }

    fn draw_runs(&self, painter: &mut Painter, text: &Text, time: Ticks) {
        let all = || self.held.iter().map(|&place| &self.runs[place].0);
        let best_of = |level| all().filter_map(|run| run.cleared().get(level).copied()).min();
        let (best, best_total) = ([0, 1, 2].map(best_of), all().filter_map(Record::total).min());
        let heading = Pen::new(CYAN);
        painter.text(&text.get("column-seed"), point(page::LEFT + 28, 78), heading);
        for (level, x) in (1..).zip(LEVEL_COLUMNS) {
            painter.text(&text.count("column-level", level), point(x, 78), heading.right_aligned());
        }
        painter.text(&text.get("column-total"), point(TOTAL_COLUMN, 78), heading.right_aligned());

        let size = (self.rows.len(), page::wide_list(96, ROWS));
        page::draw_list(painter, self.menu, size, time, |painter, row, area, pen| {
            let (run, y) = (&self.runs[self.rows[row]].0, area.y() + 4);
            let seed = painter.font.shorten(&run.seed, 190);
            painter.text(&seed, point(area.x() + 28, y), pen);
            if run.total().is_some() && run.total() == best_total {
                painter.sprite(Icon::Trophy, point(area.x() + 34 + painter.font.width(&seed), y));
            }
            let levels = (0..3).map(|level| (run.cleared().get(level).copied(), best[level]));
            let columns = LEVEL_COLUMNS.into_iter().chain([TOTAL_COLUMN]);
            for ((ticks, best), x) in levels.chain([(run.total(), best_total)]).zip(columns) {
                let (figure, pen) = match ticks {
                    None => ("-".into(), Pen::new(GREY)),
                    Some(own) => {
                        (own.on_a_stopwatch(), if ticks == best { Pen::new(YELLOW) } else { pen })
                    }
                };
                painter.text(&figure, point(x, y), pen.right_aligned());
            }
        });
        let wins = all().filter_map(Record::total).count();
        let tally =
            text.with("records-tally", [("runs", all().count().into()), ("wins", wins.into())]);
        page::draw_note(painter, 280, &tally, SILVER);
    }
}
