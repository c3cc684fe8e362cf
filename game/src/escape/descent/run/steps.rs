//! A move as the steps that it takes, so that the window can show them one by one.

use super::{Death, Floor, Move, Refusal, Stage};
use crate::escape::{
    descent::prelude::*,
    rules::{store::ThingStore, tick::Tick},
};
use pathfinding::prelude::bfs;

const DARK: Cause = Cause("dark");

#[derive(Clone, Copy, Debug)]
pub(super) enum Step {
    Walk(Direction),
    /// These two do nothing if a blast on the way has changed what is there.
    Open(Cell, Handle<Node>),
    Strike(Cell, Handle<Node>),
    Take,
    Use(FlaskKind, Cell),
}

impl Floor {
    /// The shortest walk over open floor to where the hero `is_there`, with both of its ends.
    fn way(&self, is_there: impl Fn(Cell) -> bool) -> Option<Vec<Cell>> {
        let onward = |cell: &Cell| cell.sides().into_iter().filter(|&side| self.room.is_free(side));
        bfs(&self.hero.cell, onward, |&cell| is_there(cell))
    }

    /// Where the hero would walk to touch `target`.
    pub fn way_to_touch(&self, target: Cell) -> Option<Vec<Cell>> {
        self.way(|cell| cell.steps_to(target) == 1)
    }

    /// Whether steps of the last move are left.
    pub fn is_busy(&self) -> bool {
        !self.steps.is_empty()
    }

    /// Begins a move, unless it cannot be made. One that is refused changes nothing.
    pub fn start(&mut self, wanted: Move) -> Result<(), Refusal> {
        let thing = |cell, kinds: [&str; 2]| {
            self.room.standing_in(cell).filter(|it| kinds.contains(&it.kind.name))
        };
        let carried = |flask| {
            self.gear().kept.flasks.contains(&flask).then_some(vec![]).ok_or(Refusal::NoSuchFlask)
        };
        let (way, last) = match (wanted, &self.stage) {
            (Move::Choose(place), _) => return self.choose(place),
            (_, Stage::Choosing | Stage::Leaving(_) | Stage::Won | Stage::Lost(..)) => {
                return Err(Refusal::MustChoose);
            }
            (Move::Mark(cell, _), _) if !self.is_closed(cell) => {
                return Err(Refusal::NothingToMark);
            }
            (Move::Mark(cell, mark), _) => {
                self.missing_keys = None;
                self.marks.remove(&cell);
                self.marks.extend(mark.map(|mark| (cell, mark)));
                return Ok(());
            }
            (Move::Open(cell), _) => {
                let node = thing(cell, ["coffer", "door"]).ok_or(Refusal::NothingToOpen)?.node;
                (self.way_to_touch(cell), Step::Open(cell, node))
            }
            (Move::Strike(cell), _) => {
                let node = thing(cell, ["coffer", "monster"]).ok_or(Refusal::NothingToStrike)?.node;
                (self.way_to_touch(cell), Step::Strike(cell, node))
            }
            (Move::Go(cell), _) => (self.way(|there| there == cell), Step::Take),
            (Move::Use(flask), _) => (Some(carried(flask)?), Step::Use(flask, self.hero.cell)),
            (Move::Throw(cell), _) => {
                let way = carried(FlaskKind::Poison)?;
                (self.room.board.is_floor(cell).then_some(way), Step::Use(FlaskKind::Poison, cell))
            }
        };
        let way = way.ok_or(Refusal::OutOfReach)?;
        self.steps
            .extend(way.windows(2).filter_map(|pair| pair[0].way_to(pair[1])).map(Step::Walk));
        self.steps.push_back(last);
        Ok(())
    }

    /// Plays the next step, if one is left.
    pub fn step(&mut self, store: &mut dyn ThingStore) -> Option<TickLog> {
        let (step, mut log) = (self.steps.pop_front()?, TickLog::default());
        let mut tick = Tick { room: &mut self.room, store, hero: &mut self.hero, log: &mut log };
        let mut touched = tick.hero.cell;
        match step {
            Step::Walk(direction) => tick.play(Some(Action::Move(direction))),
            Step::Open(cell, node) | Step::Strike(cell, node)
                if tick.room.standing_in(cell).is_some_and(|it| it.node == node) =>
            {
                (touched, tick.hero.facing) = (cell, tick.hero.cell.way_to(cell)?);
                let is_free = self.shown.contains(&cell);
                if matches!(step, Step::Open(..)) {
                    open(&mut tick, cell, is_free)
                } else {
                    strike(&mut tick, cell, is_free)
                }
            }
            Step::Open(..) | Step::Strike(..) => {}
            Step::Take => {
                tick.call((touched, Layer::Standing), |thing, turn| thing.used(turn));
                // Room may have been made on the belt since the hero stepped here.
                tick.call((touched, Layer::Standing), |thing, turn| thing.entered(turn));
            }
            Step::Use(flask, cell) => tick.as_hero(DARK, |turn| use_flask(flask, cell, turn)),
        }
        // Bombs set each other off.
        let mut seen = 0;
        while std::mem::replace(&mut seen, tick.log.deeds().count()) != seen {
            tick.play(None);
        }
        self.note(&log);
        match log.outcome() {
            Some(Outcome::Cleared) => self.open_the_door(),
            Some(Outcome::Lost(cause)) => self.stage = Stage::Lost(death_by(cause), touched),
            None => {}
        }
        Some(log)
    }

    pub(super) fn note(&mut self, log: &TickLog) {
        let mut woken = BTreeSet::new();
        for deed in log.deeds() {
            self.deeds.push(Some(deed));
            if let Deed::Found(cell, find) = deed {
                self.follow_a_find(cell, find);
                woken.extend(find.species());
            }
        }
        self.take_the_census(woken);
        self.missing_keys = log.events.iter().find_map(Event::missing_keys);
        self.deeds.extend(log.events.contains(&Event::Wounded).then_some(Some(Deed::Wounded)));
        self.deeds.extend(self.deeds.last().copied().flatten().map(|_| None));
    }
}

fn death_by(cause: Cause) -> Death {
    match cause {
        DARK => Death::Dark,
        Cause::BOMB => Death::Bomb,
        Cause("coffer") => Death::Ambush,
        _ => Death::Enemy,
    }
}

/// A chest that a boon has shown `is_free`: touching it needs no light.
fn open(tick: &mut Tick, cell: Cell, is_free: bool) {
    let is_a_chest = tick.room.standing_in(cell).is_some_and(|it| it.danger.is_some());
    tick.call((cell, Layer::Standing), |thing, turn| thing.used(turn));
    let has_blundered = tick.log.deeds().any(|deed| deed == Deed::Blundered);
    if is_a_chest && !is_free {
        burn(tick, |gear, _| gear.pay_for_opening(has_blundered));
    }
}

fn strike(tick: &mut Tick, cell: Cell, is_free: bool) {
    let (hero, target) = (*tick.hero, (cell, Layer::Standing));
    let Some((attack, cleave)) =
        tick.room.gear.as_ref().map(|it| (it.attack(&hero), it.amount(Boon::Cleave)))
    else {
        return;
    };
    tick.log.events.push(Event::Attacked { weapon: hero.weapon });
    tick.call(target, |thing, turn| thing.hit(turn));
    let has_killed = tick.log.deeds().any(|deed| matches!(deed, Deed::Slew(at, _) if at == cell));
    let has_smashed = tick.log.deeds().any(|deed| deed == Deed::Smashed);
    tick.as_hero(DARK, |turn| {
        turn.graze(edge_of(hero.weapon.map(|it| it.model), hero.cell, cell), Harm::Blow(attack));
        if has_killed && cleave > 0 {
            turn.graze(cell.around(), Harm::Blow((attack * cleave).div_ceil(100)));
        }
    });
    tick.room.gear.iter_mut().for_each(Gear::use_might);
    if !is_free {
        burn(tick, |gear, hero| gear.pay_for_a_blow(hero, has_killed, has_smashed));
    }
}

/// `pay` returns what the dark does to the hero.
fn burn(tick: &mut Tick, pay: impl FnOnce(&mut Gear, &Hero) -> u32) {
    tick.as_hero(DARK, |turn| {
        let Some(gear) = &mut turn.room.gear else { return };
        let (was_low, was_dark, wound) = (gear.is_low(), gear.is_dark(), pay(gear, turn.hero));
        match (gear.is_low() && !was_low, gear.is_dark() && !was_dark) {
            (_, true) => turn.play(sound!("descent/torch_out")),
            (true, _) => turn.play(sound!("descent/torch_low")),
            _ => {}
        }
        turn.wound(wound);
    });
}

fn use_flask(flask: FlaskKind, cell: Cell, turn: &mut Turn) {
    let Some(gear) = &mut turn.room.gear else { return };
    let (strength, place) =
        (gear.strength_of(flask), gear.kept.flasks.iter().position(|&it| it == flask));
    place.into_iter().for_each(|place| _ = gear.kept.flasks.remove(place));
    let sound = match flask {
        FlaskKind::Potion => {
            turn.heal(strength);
            sound!("potion")
        }
        FlaskKind::Tonic => {
            gear.kept.might += strength;
            turn.show(Feedback::Animation(sheets::SPARKLE));
            sound!("tonic")
        }
        FlaskKind::Oil => {
            gear.torch += strength;
            turn.show(Feedback::Change(Phrase::new("note-oil", YELLOW).counting(strength)));
            sound!("descent/oil")
        }
        FlaskKind::Poison => {
            turn.graze(cell.block(), Harm::Poison(strength));
            cell.block().for_each(|cell| turn.show_at(cell, Feedback::Animation(sheets::FUMES)));
            sound!("descent/throw")
        }
    };
    turn.play(sound);
    turn.report(Event::Deed(Deed::Used(flask)));
}
