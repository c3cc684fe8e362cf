//! Sorts the records into tables of runs that compare. It is done once, so that a frame costs the same
//! however many there are.

use super::{custom_levels::bonus_name, prelude::*};
use indexmap::IndexMap;
use std::{cmp::Reverse, collections::HashMap};

/// Of a longer run, only the first levels' times are shown.
pub const LEVELS: usize = 3;

/// The runs on one edition of some levels, at one difficulty.
#[derive(Default)]
pub struct Table {
    /// The best first. In the daily one, the latest day comes before that.
    pub runs: Vec<Record>,
    pub wins: usize,
    pub fastest: Option<Ticks>,
    pub fastest_in: [Option<Ticks>; LEVELS],
    /// It holds only runs on daily seeds.
    pub is_daily: bool,
    difficulty: Difficulty,
    /// Of the first level. None for the three rooms.
    file: Option<String>,
    /// Tells apart levels that share a name, or that were edited.
    version: Option<u32>,
}

impl Table {
    /// First the three rooms as they are today, at each difficulty, and the daily runs. The others
    /// follow in the order of their best runs.
    pub fn all(mut runs: Vec<Record>, todays_edition: Option<u32>) -> Vec<Self> {
        runs.sort_by_key(|run| run.started);
        // For each file's name: its editions as they were first played, each with its spelling.
        let mut editions = HashMap::<_, IndexMap<_, _>>::new();
        for run in &runs {
            let (file, edition) = run.levels();
            editions.entry(file).or_default().entry(edition).or_insert_with(|| run.custom.clone());
        }
        runs.sort_by_key(Record::rank);
        let todays = (None, todays_edition);
        let main = Difficulty::iter().map(|it| ((todays.clone(), it), Vec::new()));
        let mut groups = IndexMap::<_, _>::from_iter(main);
        for run in runs {
            groups.entry((run.levels(), run.difficulty)).or_default().push(run);
        }
        let daily = Self::daily(&groups[&(todays.clone(), Difficulty::Normal)]);
        let mut tables = Vec::from_iter(groups.into_iter().map(|((levels, difficulty), runs)| {
            let table = Self { difficulty, ..Self::of(runs) };
            if levels == todays {
                return table;
            }
            let namesakes = &editions[&levels.0];
            let (place, _, file) = namesakes.get_full(&levels.1).expect("it has been played");
            let version = (namesakes.len() > 1 || file.is_none()).then_some(place as u32 + 1);
            Self { file: file.clone(), version, ..table }
        }));
        tables.insert(Difficulty::iter().len(), daily);
        tables
    }

    fn of(runs: Vec<Record>) -> Self {
        let wins = || runs.iter().filter_map(Record::total);
        let fastest_in =
            |level| runs.iter().filter_map(|run| run.cleared().get(level)).min().copied();
        Self {
            wins: wins().count(),
            fastest: wins().min(),
            fastest_in: std::array::from_fn(fastest_in),
            runs,
            ..Self::default()
        }
    }

    fn daily(all: &[Record]) -> Self {
        let is_daily = |run: &&Record| day_of_stored_seed(&run.seed).is_some();
        let mut runs = Vec::from_iter(all.iter().filter(is_daily).cloned());
        runs.sort_by_cached_key(|run| Reverse(run.seed.clone()));
        Self { is_daily: true, ..Self::of(runs) }
    }

    pub fn title(&self, text: &Text) -> String {
        if self.is_daily {
            return text.get("menu-daily");
        }
        let difficulty = text.get(&format!("difficulty-{}", self.difficulty));
        let version = self.version.map(|version| text.count("records-version", version));
        let name = self.file.as_ref().map(|file| bonus_name(file.as_ref(), text));
        let parts = [Some(difficulty), name, version];
        Vec::from_iter(parts.into_iter().flatten()).join("  ·  ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn win(number: u32, custom: Option<&str>, edition: u32, seed: &str) -> Record {
        Record {
            started: jiff::Timestamp::from_second(number.into()).unwrap(),
            custom: custom.map(String::from),
            edition: Some(edition),
            difficulty: Difficulty::Normal,
            seed: seed.into(),
            course: 0,
            lost_to: None,
            level_ticks: vec![Ticks(100 - number)],
            replay: String::new(),
        }
    }

    #[test]
    fn each_edition_has_a_table_and_only_those_that_share_a_name_or_have_none_are_numbered() {
        let runs = vec![
            win(1, None, 6, "A"),
            win(2, None, 7, "A"),
            win(3, None, 7, "DAILY-2027-03-01"),
            win(4, Some("pond.rgs"), 1, "A"),
            win(5, Some("POND.rgs"), 2, "A"),
            win(6, Some("cave.rgs"), 1, "A"),
        ];
        let tables = Table::all(runs, Some(7));
        let found = tables.iter().map(|it| (it.runs.len(), it.file.as_deref(), it.version));
        assert_eq!(
            Vec::from_iter(found),
            [
                (0, None, None),
                (2, None, None),
                (0, None, None),
                (1, None, None),
                (1, Some("cave.rgs"), None),
                (1, Some("POND.rgs"), Some(2)),
                (1, Some("pond.rgs"), Some(1)),
                (1, None, Some(1)),
            ]
        );
        let text = Text::of(&DataDir::find().unwrap(), "en".parse().unwrap());
        assert_eq!(
            Vec::from_iter(tables[4..7].iter().map(|it| it.title(&text))),
            ["Normal  ·  Cave", "Normal  ·  POND  ·  version 2", "Normal  ·  Pond  ·  version 1"]
        );
        let (normal, best) = (&tables[1], Some(Ticks(97)));
        assert_eq!((normal.wins, normal.fastest, normal.fastest_in), (2, best, [best, None, None]));
    }

    #[test]
    fn a_bonus_levels_table_is_named_in_the_players_language() {
        let text = Text::of(&DataDir::find().unwrap(), "es".parse().unwrap());
        let tables = Table::all(vec![win(1, Some("the-workshop.rgs"), 1, "A")], None);
        assert_eq!(tables.last().unwrap().title(&text), "Normal  ·  El taller");
    }
}
