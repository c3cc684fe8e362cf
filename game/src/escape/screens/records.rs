//! The records screen: every run that was played to its end, the best first.

use super::{
    end_page::VICTORY,
    prelude::*,
    record_tables::{LEVELS, Table},
};
use crate::ui::mode::{race_replay, watch_replay};

pub struct RecordsScreen {
    tables: Vec<Table>,
    /// The index of the one that shows.
    shown: usize,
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
            Ok(RecordsScreen {
                tables: Table::all(records.runs, todays.map(|it| digest::edition(&it))),
                shown: mode.options.difficulty as usize,
                dailies: dailies.await,
                menu: Menu::default(),
            })
        };
        Ok(Next::load(read, |screen, _| Ok(Next::push(screen))))
    })
}

impl RecordsScreen {
    pub fn table(&self) -> &Table {
        &self.tables[self.shown]
    }

    fn draw_runs(&self, painter: &mut Painter, area: Area) {
        let (text, table) = (painter.text, self.table());
        let columns =
            |row: Area| row.columns([Px(22), Px(62), Fill, Px(26), Px(126), Px(4), Px(76)]);
        let [head, list, levels, note] = area.rows([Px(18), Fill, Px(24), Px(20)]);
        let [_, result, end, _, seed, _, date] = columns(head.columns([Px(40), Fill, Px(24)])[1]);
        painter.label("column-result", result.with_size(result.size + point(end.w(), 0)), CYAN);
        painter.label("column-seed", seed, CYAN);
        painter.label("column-date", date, CYAN.right_aligned());

        self.menu.list(
            painter,
            table.runs.len(),
            list.inset(16, 0),
            |painter, row, area, color| {
                let (run, [icon, result, end, mark, seed, _, date]) =
                    (&table.runs[row], columns(area));
                if let Some(cause) = run.lost_to {
                    painter.icon(Icon::Skull, icon);
                    let level = text.count("column-level", run.level_ticks.len() as u32);
                    painter.write(&level, result, color.may_be_cut());
                    painter.write(&text.get(&format!("cause-{cause}")), end, SILVER.may_be_cut());
                } else {
                    let is_fastest = run.total() == table.fastest;
                    painter.icon(if is_fastest { Icon::Trophy } else { Icon::Done }, icon);
                    let time = run.total().unwrap_or_default().on_a_stopwatch();
                    painter.write(
                        &time,
                        result,
                        if is_fastest { YELLOW } else { color }.may_be_cut(),
                    );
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
            },
        );

        painter.rule(levels.inset(4, 0), GREY);
        self.draw_levels(painter, levels.inset(40, 0).translate(point(0, 2)));
        let (runs, wins) = (table.runs.len(), table.wins);
        let tally = text.with("records-tally", [("runs", runs.into()), ("wins", wins.into())]);
        painter.write(&tally, note, SILVER.centered());
    }

    /// The selected run's time in each level that it entered.
    fn draw_levels(&self, painter: &mut Painter, area: Area) {
        let Some(run) = self.table().runs.get(self.menu.selected) else { return };
        let shown = run.level_ticks.len().min(LEVELS);
        let area = area.centered(point(160 * shown as i32, area.h()));
        for (level, ticks) in run.level_ticks[..shown].iter().enumerate() {
            let [name, time, icon, _] =
                area.cell(level, (shown, 1), 0).columns([Px(54), Px(54), Px(20), Fill]);
            let best = self.table().fastest_in[level].as_ref();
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
            self.shown = menu::neighbour(self.shown, self.tables.len(), way == Button::Right);
            self.menu = Menu::default();
            cx.play(menu::MOVE);
        }
        let chosen = self.menu.respond(self.table().runs.len(), cx);
        let run = self.table().runs.get(self.menu.selected)?;
        let folders = cx.profile.folders.clone()?;
        if cx.retries() {
            return Some(race_replay(run.replay_in(&folders)));
        }
        chosen.map(|_| watch_replay(run.replay_in(&folders)))
    }

    fn draw(&self, painter: &mut Painter) {
        let [head, _, body] = page::frame(painter, "menu-records").rows([Px(22), Px(4), Fill]);
        let name = self.table().title(painter.text);
        let arrows = head.centered(point(painter.font.width(&name).clamp(100, 400) + 60, head.h()));
        let between = menu::draw_arrows(painter, None, arrows);
        painter.write(&name, between, WHITE.centered().may_be_cut());
        if self.table().is_daily {
            painter.sprite(Icon::Calendar, arrows.position + point(-20, 2));
        }
        let mut hints = Vec::new();
        if self.table().runs.is_empty() {
            PictureCard::scenic(painter, body.inset(4, 6), 3, (VICTORY, point(320, 90)))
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
