//! What a thing can do when the level calls it.

use super::prelude::*;

/// What changes the scene, and so waits until the thing has returned.
pub(super) enum Order {
    Vanish,
    Become(Content),
    Uncover(Find),
    MoveTo(Cell),
    /// The hero has come out in this cell.
    Arrive(Cell),
    /// Call this on the things in those cells.
    Call(Vec<Cell>, fn(&mut dyn Thing, &mut Turn)),
    Graze(Vec<Cell>, Harm),
}

/// One call of one [`Thing`].
pub struct Turn<'a> {
    /// The thing's own cell.
    pub at: Cell,
    pub hero: &'a mut Hero,
    pub room: &'a mut Room,
    pub(super) layer: Layer,
    pub(super) cause: Cause,
    pub(super) log: &'a mut TickLog,
    pub(super) orders: Vec<Order>,
}

impl Turn<'_> {
    /// Takes health from the hero, with a flash, a shake and the number. It can kill.
    pub fn wound(&mut self, damage: u32) {
        self.wound_by(self.cause, damage);
    }

    /// The same, if a death would be put down to something other than this thing.
    pub fn wound_by(&mut self, cause: Cause, damage: u32) {
        let lost = self.hero.hurt(damage);
        if lost == 0 {
            return;
        }
        self.report(Event::Wounded);
        let note = Feedback::Change(Phrase::new("note-poison", ORANGE).counting(lost));
        let (sound, slash) = (Feedback::Sound(sound!("hurt")), Feedback::Animation(sheets::SLASH));
        let all = [sound, slash, Feedback::Shake(3), note];
        self.log.feedback.extend(all.map(|feedback| (self.hero.cell, feedback)));
        if self.hero.health == 0 {
            match self.room.gear.as_mut().and_then(Gear::rise) {
                Some(health) => {
                    self.heal(health);
                    self.play(Boon::PhoenixFeather.sound());
                }
                None => self.end(Outcome::Lost(cause)),
            }
        }
    }

    /// Gives the hero health, with a glow and the number.
    pub fn heal(&mut self, amount: u32) {
        let gained = self.hero.heal(amount);
        let note = Feedback::Change(Phrase::new("note-potion", LIME).counting(gained));
        let all = [Feedback::Animation(sheets::HEALING), note].into_iter().filter(|_| gained > 0);
        self.log.feedback.extend(all.map(|feedback| (self.hero.cell, feedback)));
    }

    /// The thing is gone in a blast, which kills a hero in the eight cells around it and tells the
    /// things there.
    pub fn explode(&mut self) {
        self.blow_up(self.at.block().collect());
        if self.at.touches(self.hero.cell) {
            self.hero.health = 0;
            self.end(Outcome::Lost(self.cause));
        }
    }

    /// The thing is gone in a blast, which tells the things in `cells`.
    pub fn blow_up(&mut self, cells: Vec<Cell>) {
        self.vanish();
        self.orders.push(Order::Call(cells, |thing, turn| thing.blasted(turn)));
        self.play(sound!("blast"));
        self.show(Feedback::Animation(sheets::BLAST));
        self.show(Feedback::Shake(6));
    }

    /// Ends the level.
    pub fn end(&mut self, outcome: Outcome) {
        self.log.end(outcome);
    }

    /// Takes the thing out of the room.
    pub fn vanish(&mut self) {
        self.report(Event::Vanished);
        self.orders.push(Order::Vanish);
    }

    /// Puts `content` in the thing's place.
    pub fn replace_with(&mut self, content: Content) {
        self.vanish();
        self.orders.push(Order::Become(content));
    }

    /// The same for what the player has not seen yet, and must not walk into unawares.
    pub fn reveal(&mut self, content: Content) {
        self.replace_with(content);
        self.report(Event::Revealed);
    }

    /// The same for what a coffer held, or an enemy of the Descent.
    pub fn uncover(&mut self, find: Find) {
        self.vanish();
        self.orders.push(Order::Uncover(find));
        self.report(Event::Revealed);
    }

    /// The hero picks up what has taken the thing's place, as if by stepping there.
    pub fn hand_over(&mut self) {
        self.orders.push(Order::Arrive(self.at));
    }

    /// What has taken the thing's place gets the blow that was struck at it.
    pub fn wake(&mut self) {
        self.orders.push(Order::Call(vec![self.at], |thing, turn| thing.woken(turn)));
    }

    pub fn graze(&mut self, cells: impl IntoIterator<Item = Cell>, harm: Harm) {
        self.orders.push(Order::Graze(cells.into_iter().collect(), harm));
    }

    /// Opens the closed chests in `cells`.
    pub fn spring(&mut self, cells: impl Iterator<Item = Cell>) {
        let is_closed =
            |&cell: &Cell| self.room.standing_in(cell).is_some_and(|it| it.danger.is_some());
        let closed = cells.filter(is_closed).collect();
        self.orders.push(Order::Call(closed, |thing, turn| thing.sprung(turn)));
    }

    /// Moves the thing, if nothing is in its way there, and says whether it did.
    pub fn move_to(&mut self, cell: Cell) -> bool {
        let is_taken =
            cell == self.hero.cell || self.room.occupants.contains_key(&(cell, self.layer));
        let is_clear = self.room.is_free(cell) && !is_taken;
        if is_clear {
            self.report(Event::Moved);
            self.orders.push(Order::MoveTo(cell));
        }
        is_clear
    }

    /// Puts the hero in `cell`, if that is free, and says whether it did.
    pub fn carry_hero(&mut self, cell: Cell) -> bool {
        let is_free = self.room.is_free(cell);
        if is_free {
            self.hero.cell = cell;
            self.log.events.extend([Event::Carried, Event::Revealed]);
            self.log
                .feedback
                .extend([self.at, cell].map(|at| (at, Feedback::Animation(sheets::SPARKLE))));
            self.orders.push(Order::Arrive(cell));
        }
        is_free
    }

    /// For a part of the floor: whether the hero, or something that blocks, is on it.
    pub fn is_stood_on(&self) -> bool {
        let above = self.room.occupants.get(&(self.at, Layer::Standing));
        self.hero.cell == self.at || above.is_some_and(|it| it.blocks)
    }

    /// For a switch that settles: tells the gates of `circuit` how it stands.
    pub fn switch(&mut self, circuit: u32, is_on: bool) {
        self.room.switches.entry(circuit).or_default().push(is_on);
    }

    pub fn report(&mut self, event: Event) {
        self.log.events.push(event);
    }

    /// At the thing's cell.
    pub fn show(&mut self, feedback: Feedback) {
        self.show_at(self.at, feedback);
    }

    pub fn show_at(&mut self, cell: Cell, feedback: Feedback) {
        self.log.feedback.push((cell, feedback));
    }

    pub fn play(&mut self, sound: Sound) {
        self.show(Feedback::Sound(sound));
    }
}
