//! Shows the player's own inputs at once, and eases in what the server makes of them.

use super::{corrections::Tally, predicted_player::PredictedPlayer, *};

/// A longer correction is a cut, as easing it would look like flight.
const LONGEST_EASED: i32 = 3 * CELL;
/// The share of a correction that is left after each tick.
const EASING_PERCENT: i32 = 85;
/// More than are ever under way at once.
const MOST_DASHES: usize = 8;

pub struct Prediction {
    tuning: Tuning,
    /// After the newest input, with the newest chart. None until a snapshot has come.
    state: Option<(PredictedPlayer, Chart)>,
    /// Which way the latest dashes went, by the number of their input, the newest first.
    dashes: VecDeque<(u32, Angle)>,
    /// From where the predicted player is to where it is drawn.
    offset: Point,
    pub tally: Tally,
}

impl Prediction {
    pub fn new(tuning: &Tuning) -> Self {
        let (dashes, offset, tally) = Default::default();
        Self { tuning: tuning.clone(), state: None, dashes, offset, tally }
    }

    /// Starts again from what the server says of `me`, and plays the inputs that it has yet to.
    pub fn reconcile(&mut self, view: &View, me: &Member, applied: u32, outbox: &Outbox) {
        let body = view.bodies.iter().find(|body| Some(body.id) == me.body);
        let dash = self.dashes.iter().find(|&&(number, _)| number <= applied);
        let heading = dash.map_or(Angle::default(), |&(_, heading)| heading);
        let mut player = PredictedPlayer::new(me, body, heading, &self.tuning);
        outbox.unplayed().for_each(|input| player.play(input, &view.chart, &self.tuning));

        if let Some((before, _)) = &self.state {
            let is_same_life = player.body.is_some() && player.body == before.body;
            if is_same_life && is_open(&view.chart, before.at) && is_open(&view.chart, player.at) {
                self.tally.add(before.at.distance(player.at));
            }
            let drawn = before.at + self.offset;
            let has_returned = player.body.is_some() && !is_same_life;
            let is_cut = has_returned || !drawn.is_within(player.at, LONGEST_EASED);
            self.offset = if is_cut { Point::default() } else { drawn - player.at };
        }
        self.state = Some((player, view.chart.clone()));
    }

    pub fn play(&mut self, number: u32, input: Input) {
        let Some((player, chart)) = &mut self.state else { return };
        let heading = player.heading;
        player.play(input, chart, &self.tuning);
        if player.heading != heading {
            self.dashes.push_front((number, player.heading));
            self.dashes.truncate(MOST_DASHES);
        }
        let [x, y] = [self.offset.x, self.offset.y].map(|part| part * EASING_PERCENT / 100);
        self.offset = Point { x, y };
    }

    /// Puts the seat's member, eye and body where they are predicted to be.
    pub fn show(&self, view: &mut View, seat: Seat, aim: Angle) {
        let Some((player, chart)) = &self.state else { return };
        let Some(me) = view.members.iter_mut().find(|member| member.seat == seat) else { return };
        // The view is older than the predicted player, which may have returned elsewhere since.
        if player.body.is_some() && player.body != me.body {
            return;
        }
        let eased = player.at + self.offset;
        me.at = if chart.is_blocked(eased.cell()) { player.at } else { eased };
        if let Some(eye) = &mut me.eye {
            eye.aim = aim;
        }
        let Some(body) = view.bodies.iter_mut().find(|it| Some(it.id) == me.body) else { return };
        body.at = me.at;
        if me.life == Life::Alive {
            body.facing = aim;
        }
        if me.life == Life::Alive || matches!(body.action, Action::Idle | Action::Moving) {
            body.action = if player.is_moving { Action::Moving } else { Action::Idle };
        }
    }

    pub fn attack_period(&self) -> Option<Ticks> {
        self.state.as_ref()?.0.attack_period(&self.tuning)
    }
}

/// No obstacle is in its cell, or in the eight around it.
fn is_open(chart: &Chart, at: Point) -> bool {
    let Cell { x, y } = at.cell();
    (x - 1..=x + 1).all(|x| (y - 1..=y + 1).all(|y| !chart.is_blocked(Cell { x, y })))
}
