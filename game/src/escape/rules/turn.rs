//! What a thing can do when the level calls it.

use super::prelude::*;

/// What changes the scene, and so waits until the thing has returned.
pub(super) enum Order {
    Vanish,
    Become(Content),
    MoveTo(Cell),
    /// The hero has come out in this cell.
    Arrive(Cell),
    Blast(Vec<Cell>),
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
            self.end(Outcome::Lost(self.cause));
        }
    }

    /// The thing is gone in a blast, which kills a hero in the eight cells around it and tells the
    /// things there.
    pub fn explode(&mut self) {
        self.vanish();
        let cells = Vec::from_iter(self.at.block());
        if cells.contains(&self.hero.cell) {
            self.hero.health = 0;
            self.end(Outcome::Lost(self.cause));
        }
        self.orders.push(Order::Blast(cells));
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
        self.log.feedback.push((self.at, feedback));
    }

    pub fn play(&mut self, sound: Sound) {
        self.show(Feedback::Sound(sound));
    }
}
