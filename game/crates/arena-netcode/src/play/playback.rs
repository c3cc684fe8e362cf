//! Plays snapshots back a little late, so that they move evenly however they arrive.

use super::*;

/// In ticks: how long snapshots must wait needlessly before playback catches up.
const PATIENCE: u32 = 120;
/// Playback that is further behind the newest snapshot jumps to it.
const LONGEST_LAG: Ticks = Ticks(20);
/// Beyond this the oldest events are forgotten, while nothing is shown.
const MOST_EVENTS: usize = 1024;

#[derive(Default)]
pub struct Playback {
    /// The first is being shown, and the others are later.
    views: VecDeque<View>,
    /// Those of the views that have been reached, until they are shown.
    events: Vec<Event>,
    /// The moment that is being shown.
    now: u64,
    margin: JitterMargin<PATIENCE>,
}

impl Playback {
    /// The tick of the newest snapshot.
    pub fn newest(&self) -> Option<Ticks> {
        self.views.back().map(|view| view.tick)
    }

    /// The tick that is being shown.
    pub fn shown(&self) -> Ticks {
        Ticks((self.now / u64::from(PARTS)) as u32)
    }

    /// Once a match is over its clock stands, and a further snapshot can only add events.
    pub fn push(&mut self, mut view: View) {
        let tick = view.tick;
        if let Some(newest) = self.views.back_mut().filter(|newest| newest.tick >= tick) {
            newest.events.append(&mut view.events);
            return newest.events.truncate(MOST_EVENTS);
        }
        self.views.push_back(view);
        if self.views.len() == 1 || tick - self.shown() > LONGEST_LAG {
            self.margin = JitterMargin::default();
            self.go_to(moment(tick));
        }
    }

    /// The view of one tick later. When no snapshot is that new it waits, and so its delay grows.
    ///
    /// The player is `ahead` of the newest snapshot by the inputs that are under way.
    pub fn advance(&mut self, ahead: Ticks) -> Option<View> {
        let newest = self.newest()?;
        let surplus = self.margin.surplus;
        let haste = (surplus / 16).max(PARTS / 8).min(surplus);
        self.margin.shed(haste);
        self.go_to(moment(newest).min(self.now + u64::from(PARTS + haste)));
        self.margin.note((moment(newest) - self.now) as u32);

        let mut view = self.views.front()?.clone();
        if let Some(next) = self.views.get(1) {
            blend(&mut view, next, self.now);
        }
        view.chart = self.views.back()?.chart.clone();
        view.warnings = self.warnings(newest + ahead);
        view.events = std::mem::take(&mut self.events);
        Some(view)
    }

    fn go_to(&mut self, now: u64) {
        self.now = now;
        for view in self.views.iter_mut().take_while(|view| moment(view.tick) <= now) {
            self.events.append(&mut view.events);
        }
        self.events.drain(..self.events.len().saturating_sub(MOST_EVENTS));
        while self.views.get(1).is_some_and(|next| moment(next.tick) <= now) {
            self.views.pop_front();
        }
    }

    /// A warning shows as soon as it is known, and until its landing is shown. It counts down to
    /// the last input that can dodge it, which is earlier.
    fn warnings(&self, players_tick: Ticks) -> Vec<Warning> {
        let newest_first = self.views.iter().rev().flat_map(|view| {
            let passed = players_tick - view.tick;
            view.warnings.iter().map(move |it| Warning { left: it.left - passed, ..*it })
        });
        let mut warnings: Vec<_> = newest_first.collect();
        warnings.sort_by_key(|warning| warning.id);
        warnings.dedup_by_key(|warning| warning.id);
        warnings
    }
}
