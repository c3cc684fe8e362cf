//! What the fighters do and sound like in each step.

use super::{Presenter, steps::*};
use crate::duel::{look::Motion, prelude::*, scripts::fighter_sprite::*};

/// A fighter who strikes from close by stops this far from the rival.
const STRIKING_DISTANCE: i32 = 70;
const DODGE: i32 = 34;
pub const FLIGHT_TICKS: u32 = 12;
/// A stance begins to stop a blow this long before it would land.
const STOP_LEAD: u32 = 16;

impl Presenter {
    pub(super) fn motion_of(&self, act: &Act) -> Motion {
        if is_blow(act) {
            self.looks[act.seat.index()].motions[act.slot.index()]
        } else {
            Motion::Stand
        }
    }

    /// The tick of its step in which it takes effect.
    pub(super) fn impact_of(&self, act: &Act) -> u32 {
        match act.clash {
            Clash::Wasted | Clash::Held | Clash::CutShort | Clash::Gathered => 0,
            _ if self.motion_of(act).has_a_missile() => Pose::IMPACT + FLIGHT_TICKS,
            _ => Pose::IMPACT,
        }
    }

    fn pose(&self, runtime: &mut Runtime, (seat, slot): (Seat, Slot), part: Part, travel: Travel) {
        let is_attack = self.fighters[seat.index()].ability(slot).kind().is_some_and(Kind::is_blow);
        let pose = self.looks[seat.index()].pose_of(slot, is_attack);
        self.scene.animate(runtime, seat, |sprite| sprite.play(pose, part, travel));
    }

    pub(super) fn perform(&mut self, step: &Step, runtime: &mut Runtime, cues: &mut Vec<Cue>) {
        match (step, self.step_time.0) {
            (&Step::Reveal(choices, toss), 0) => {
                self.reveal(choices, runtime);
                cues.extend(toss.map(|_| Cue::Play(sound!("duel_toss"))));
                cues.extend(
                    self.stances.iter().flatten().next().map(|_| Cue::Play(sound!("duel_stance"))),
                );
            }
            (Step::Harm(harm), 0) => {
                let sound = if harm.ailment == Ailment::Poison {
                    sound!("duel_poison")
                } else {
                    sound!("duel_burning")
                };
                cues.push(Cue::Play(sound));
                self.state.sides = harm.after.sides;
            }
            (Step::Act(act), time) => {
                let impact = self.impact_of(act);
                if time == 0 {
                    self.wind_up(act, runtime);
                }
                if time == Pose::IMPACT && impact > time {
                    cues.push(Cue::Play(sound!("duel_missile")));
                }
                if act.clash == Clash::Stopped && time + STOP_LEAD == impact {
                    self.stop(act.seat.rival(), runtime);
                }
                if time == impact {
                    self.land(act, runtime, cues);
                }
            }
            (&Step::Settle(state), 0) => {
                let is_news = state.coming != state.condition && state.outcome.is_none();
                cues.extend(is_news.then_some(Cue::Play(sound!("duel_condition"))));
                self.settle(state, runtime);
            }
            _ => {}
        }
    }

    fn reveal(&mut self, choices: [Slot; 2], runtime: &mut Runtime) {
        self.revealed = Some(choices);
        for (seat, slot) in Seat::BOTH.into_iter().zip(choices) {
            let stance =
                self.fighters[seat.index()].ability(slot).kind().filter(|it| it.is_stance());
            stance
                .into_iter()
                .for_each(|_| self.pose(runtime, (seat, slot), Part::Hold, Travel::None));
            self.stances[seat.index()] = stance;
        }
    }

    /// From `seat` to its rival, in pixels to the right.
    fn gap(&self, seat: Seat, runtime: &Runtime) -> i32 {
        let places = self.scene.places(runtime.canvas);
        places[seat.rival().index()].x - places[seat.index()].x
    }

    fn wind_up(&mut self, act: &Act, runtime: &mut Runtime) {
        self.stances[act.seat.index()] = None;
        let gap = self.gap(act.seat, runtime);
        let reach = gap - gap.signum() * STRIKING_DISTANCE;
        let travel = match self.motion_of(act) {
            Motion::Dash => Travel::Run(reach),
            Motion::Leap => Travel::Leap(reach),
            Motion::Blink => Travel::Blink(reach),
            _ => Travel::None,
        };
        let part = match act.clash {
            Clash::Wasted | Clash::Held | Clash::CutShort => {
                return self.scene.animate(runtime, act.seat, FighterSprite::relax);
            }
            Clash::Gathered => Part::Gather,
            Clash::Answered => Part::Answer,
            _ => Part::Whole,
        };
        self.pose(runtime, (act.seat, act.slot), part, travel);
    }

    fn stop(&self, seat: Seat, runtime: &mut Runtime) {
        let Some(choices) = self.revealed else { return };
        let travel = match self.stances[seat.index()] {
            Some(Kind::Evade) => Travel::Run(-self.gap(seat, runtime).signum() * DODGE),
            _ => Travel::None,
        };
        self.pose(runtime, (seat, choices[seat.index()]), Part::Stop, travel);
    }

    fn land(&mut self, act: &Act, runtime: &mut Runtime, cues: &mut Vec<Cue>) {
        let rival = act.seat.rival();
        let own = || Cue::Buffer(self.looks[act.seat.index()].sounds[act.slot.index()].clone());
        cues.extend((!act.events.is_empty()).then(own));
        let sound = match (act.clash, self.stances[rival.index()]) {
            (Clash::Stopped, Some(Kind::Evade)) => Some(sound!("duel_evade")),
            (Clash::Stopped, Some(Kind::Counter)) => Some(sound!("duel_counter")),
            (Clash::Stopped, _) => Some(sound!("duel_guard")),
            (Clash::Pierced, _) => Some(sound!("duel_beaten")),
            (Clash::CutShort, _) => Some(sound!("duel_cut_short")),
            (Clash::Gathered, _) => Some(sound!("duel_gather")),
            _ => None,
        };
        cues.extend(
            sound
                .into_iter()
                .chain(is_critical(act).then_some(sound!("duel_critical")))
                .map(Cue::Play),
        );
        if is_hit(act) {
            let falls = act.after.side(rival).health == 0;
            let (pose, part) =
                if falls { (Pose::Fall, Part::Lasting) } else { (Pose::Hurt, Part::Whole) };
            cues.extend(falls.then_some(Cue::Play(sound!("duel_fall"))));
            self.stances[rival.index()] = None;
            self.scene.animate(runtime, rival, |sprite| {
                sprite.play(pose, part, Travel::None);
                if !self.calm {
                    sprite.flash();
                }
            });
        }
        self.state.sides = act.after.sides;
    }

    /// Between two rounds, or after the last.
    pub(super) fn settle(&mut self, state: State, runtime: &mut Runtime) {
        (self.state, self.revealed, self.stances) = (state, None, [None; 2]);
        for seat in Seat::BOTH {
            let victory = self.looks[seat.index()].victory();
            match (state.outcome, state.side(seat).charging) {
                (Some(Outcome::Won(winner)), _) if winner == seat => {
                    self.scene.animate(runtime, seat, |it| {
                        it.play(victory, Part::Celebrate, Travel::None)
                    });
                }
                (None, Some(slot)) => self.pose(runtime, (seat, slot), Part::Gather, Travel::None),
                _ => self.scene.animate(runtime, seat, FighterSprite::relax),
            }
        }
    }
}
