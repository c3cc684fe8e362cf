//! A round as the steps in which it is shown.

use crate::duel::prelude::*;

#[derive(Clone, Debug)]
pub enum Step {
    /// Both choices are shown; with a seat, the coin that falls for it too.
    Reveal([Slot; 2], Option<Seat>),
    Harm(Harm),
    Act(Act),
    Settle(State),
}

impl Step {
    pub fn of(round: &Round) -> impl Iterator<Item = Self> {
        let reveal = Self::Reveal(round.choices, round.tossed.then_some(round.first));
        let harms = round.harms.iter().cloned().map(Self::Harm);
        let acts = round.acts.iter().cloned().map(Self::Act);
        [reveal].into_iter().chain(harms).chain(acts).chain([Self::Settle(round.after)])
    }

    pub fn of_all(duel: &Recording) -> impl Iterator<Item = Self> {
        let forfeit = duel.forfeit.map(|_| Self::Settle(duel.last_state()));
        duel.rounds.iter().flat_map(Self::of).chain(forfeit)
    }

    pub fn length(&self) -> Ticks {
        Ticks(match self {
            Self::Reveal(_, None) => 20,
            Self::Reveal(_, Some(_)) => 60,
            Self::Harm(_) => 24,
            Self::Act(act) => match act.clash {
                Clash::Wasted | Clash::Held => 10,
                Clash::CutShort | Clash::Gathered => 36,
                _ => 64,
            },
            Self::Settle(state) if state.outcome.is_some() => 70,
            Self::Settle(_) => 12,
        })
    }
}

/// How long `duel` takes to show.
pub fn length_of(duel: &Recording) -> Ticks {
    Step::of_all(duel).map(|step| step.length()).sum()
}

/// Whether it hit.
pub fn is_hit(act: &Act) -> bool {
    act.events.iter().any(|event| matches!(event, Event::Damaged { .. }))
}

/// Whether it went for the rival, stopped or not.
pub fn is_blow(act: &Act) -> bool {
    is_hit(act) || act.clash == Clash::Stopped
}

pub fn is_critical(act: &Act) -> bool {
    act.events.iter().any(|event| matches!(event, Event::Damaged { critical: true, .. }))
}

/// The text that says what came of an act, given both `choices`.
pub fn verdict(act: &Act, fighters: &[Fighter; 2], choices: [Slot; 2]) -> Option<&'static str> {
    let kind = |seat: Seat| fighters[seat.index()].ability(choices[seat.index()]).kind();
    Some(match (act.clash, kind(act.seat), kind(act.seat.rival())) {
        (Clash::Plain, ..) => return None,
        (Clash::Punished, ..) => "clash-punished",
        (Clash::Pierced, Some(Kind::Feint), _) => "clash-fooled",
        (Clash::Pierced, ..) => "clash-broken",
        (Clash::Stopped, _, Some(Kind::Evade)) => "clash-missed",
        (Clash::Stopped, _, Some(Kind::Counter)) => "clash-parried",
        (Clash::Stopped, ..) => "clash-blocked",
        (Clash::Answered, ..) => "clash-answered",
        (Clash::Held, ..) => "clash-held",
        (Clash::CutShort, ..) => "clash-cut-short",
        (Clash::Wasted, ..) => "clash-wasted",
        (Clash::Gathered, ..) => "clash-gathered",
    })
}
