//! The journal's sums over all runs. They are made once, so that a frame costs the same however many
//! runs there are.

use super::prelude::*;
use strum::VariantArray;

/// The id of its text, and its figure if there is one yet.
type Row = (&'static str, Option<String>);

pub struct Statistics {
    /// These two have every kind.
    pub slain: BTreeMap<Species, u32>,
    pub taken: BTreeMap<Boon, u32>,
    /// Each with the id of its heading.
    columns: [(&'static str, Vec<Row>); 2],
}

fn count(id: &'static str, count: impl ToString) -> Row {
    (id, Some(count.to_string()))
}

fn of_the_rooms(records: &Records) -> Vec<Row> {
    let runs = || records.runs.iter().filter(|run| run.custom.is_none());
    let wins = || runs().filter_map(Record::total);
    let time: Ticks = runs().flat_map(|run| run.level_ticks.iter().copied()).sum();
    vec![
        count("count-runs", runs().count()),
        count("count-wins", wins().count()),
        ("count-fastest", wins().min().map(Ticks::on_a_stopwatch)),
        ("count-time", Some(time.on_a_clock())),
    ]
}

fn of_the_descent(journal: &Journal) -> Vec<Row> {
    let deepest = journal.descents.iter().map(|run| run.floor).max();
    let highest = journal.wins().map(|run| run.rank).max();
    vec![
        count("count-runs", journal.finished().count()),
        count("count-wins", journal.wins().count()),
        ("count-deepest", deepest.map(|floor| floor.to_string())),
        ("count-rank", highest.map(|rank| rank.number().to_string())),
        count("count-chests", journal.sum(|run| run.chests)),
        count("count-kills", journal.sum(|run| run.all_kills())),
        count("count-bombs", journal.sum(|run| run.bombs)),
        count("count-flasks", journal.sum(|run| run.flasks)),
    ]
}

impl Statistics {
    pub fn of(journal: &Journal, records: &Records) -> Self {
        let slain = |species| journal.sum(|run| run.kills.get(species).copied().unwrap_or(0));
        let taken = |boon| journal.sum(|run| run.boons.contains(boon).into());
        Self {
            slain: Species::VARIANTS.iter().map(|species| (*species, slain(species))).collect(),
            taken: Boon::VARIANTS.iter().map(|boon| (*boon, taken(boon))).collect(),
            columns: [
                ("menu-escape", of_the_rooms(records)),
                ("menu-descent", of_the_descent(journal)),
            ],
        }
    }

    pub fn draw(&self, painter: &mut Painter, area: Area) {
        for (place, (heading, rows)) in self.columns.iter().enumerate() {
            let plate = area.cell(place, (2, 1), 10);
            let row = |row: usize| plate.inset(12, 8).row(row, 22);
            painter.panel(Skin::Plate, plate);
            painter.label(heading, row(0), YELLOW.centered());
            for (index, (id, figure)) in rows.iter().enumerate() {
                let [name, value] = row(index + 1).columns([Fill, Px(80)]);
                let figure = figure.clone().unwrap_or_else(|| painter.text.get("count-none"));
                painter.label(id, name, SILVER);
                painter.write(&figure, value, WHITE.right_aligned().may_be_cut());
            }
        }
    }
}
