//! The client's copy of its own player, which follows the rules as far as they move it.

use super::*;

/// A server could name a speed that takes a long time to walk.
const FASTEST: i32 = 8 * CELL;

#[derive(Clone, Debug)]
pub struct PredictedPlayer {
    pub at: Point,
    pub life: Life,
    pub body: Option<Id>,
    /// Which way a dash goes. No view tells it.
    pub heading: Angle,
    /// Whether it walked in its last tick.
    pub is_moving: bool,
    /// The move and attack speeds, without what actives add.
    move_speed: u32,
    attack_speed: u32,
    slots: [Option<Held>; 3],
    wielded: Slot,
    disguise: Option<CreatureKind>,
    /// A creature stands while it attacks.
    is_busy: bool,
}

impl PredictedPlayer {
    pub fn new(member: &Member, body: Option<&Body>, heading: Angle, tuning: &Tuning) -> Self {
        let Member { at, life, slots, wielded, stats, .. } = *member;
        let mut player = Self {
            at,
            life,
            body: member.body,
            heading,
            is_moving: false,
            move_speed: 0,
            attack_speed: 0,
            slots,
            wielded,
            disguise: body.and_then(|body| match body.kind {
                BodyKind::Player { disguise, .. } => disguise,
                _ => None,
            }),
            is_busy: body
                .is_some_and(|it| matches!(it.action, Action::WindingUp | Action::Striking)),
        };
        let plain = |stat| stats[stat as usize].saturating_sub(player.boost(stat, tuning));
        (player.move_speed, player.attack_speed) =
            (plain(Stat::MoveSpeed), plain(Stat::AttackSpeed));
        player
    }

    /// One tick, in the order of the rules: effects end, the order, the walk, the attack.
    pub fn play(&mut self, input: Input, chart: &Chart, tuning: &Tuning) {
        for held in self.slots.iter_mut().flatten() {
            (held.active_for, held.ready_in) =
                (held.active_for - Ticks(1), held.ready_in - Ticks(1));
        }
        let stride = input.stride.filter(|stride| stride.pace > 0);
        self.is_moving = false;
        match self.life {
            Life::Alive => {
                if let Some(order) = input.order {
                    self.obey(order, stride.map_or(input.aim, |it| it.direction), tuning);
                }
                self.walk_as_player(stride, chart, tuning);
                if input.attack && self.is_ready() {
                    self.attack(tuning);
                }
            }
            Life::Creature(kind) if !self.is_busy => {
                self.walk(stride, tuning.creature_speed(kind), |cell| chart.is_blocked(cell));
                self.is_busy = input.attack && self.is_ready();
            }
            _ => {}
        }
    }

    /// From one attack to the next, if it can wield a weapon.
    pub fn attack_period(&self, tuning: &Tuning) -> Option<Ticks> {
        let weapon = self.weapon().filter(|_| self.life == Life::Alive)?.0;
        let haste = self.attack_speed.saturating_add(self.boost(Stat::AttackSpeed, tuning));
        Some(tuning.weapon(weapon).period_at(haste))
    }

    fn weapon(&self) -> Option<(Weapon, Ticks)> {
        let held = self.slots[self.wielded as usize]?;
        Some((held.gear.weapon()?, held.ready_in))
    }

    fn is_ready(&self) -> bool {
        self.weapon().is_some_and(|(_, ready_in)| ready_in == Ticks(0))
    }

    fn attack(&mut self, tuning: &Tuning) {
        self.end(ItemKind::Mask);
        let period = self.attack_period(tuning).unwrap_or_default();
        for held in self.slots.iter_mut().flatten().filter(|held| held.gear.item().is_none()) {
            held.ready_in = period;
        }
    }

    /// What other orders do depends on what only the server knows.
    fn obey(&mut self, order: Order, way: Angle, tuning: &Tuning) {
        let Order::Use(slot) = order else { return };
        let Some(held) = self.slots[slot as usize] else { return };
        let Some(used) = held.gear.item() else { return self.wielded = slot };
        if !used.kind.is_active() || held.ready_in > Ticks(0) {
            return;
        }
        match used.kind {
            ItemKind::Mask => {
                [ItemKind::Spring, ItemKind::Lantern].into_iter().for_each(|it| self.end(it))
            }
            ItemKind::Spring | ItemKind::Lantern => self.end(ItemKind::Mask),
            _ => {}
        }
        if used.kind == ItemKind::Spring {
            self.heading = way;
        }
        let facts = tuning.item(used);
        for held in self.holding(used.kind) {
            held.ready_in = facts.cooldown;
            held.active_for = if held.gear.item() == Some(used) { facts.lasts } else { Ticks(0) };
        }
    }

    fn walk_as_player(&mut self, mut stride: Option<Stride>, chart: &Chart, tuning: &Tuning) {
        let dash = self.active(ItemKind::Spring);
        let disguise = self.active(ItemKind::Mask).and(self.disguise);
        let stat = self.move_speed.saturating_add(self.boost(Stat::MoveSpeed, tuning));
        let speed = tuning.player_speed(stat, dash, disguise).min(FASTEST);
        if dash.is_some() {
            stride = Some(Stride { direction: self.heading, pace: u8::MAX });
        }
        if self.active(ItemKind::Lantern).is_some() {
            self.walk(stride, speed, |cell| chart.is_edge(cell));
        } else {
            self.walk(stride, speed, |cell| chart.is_blocked(cell));
        }
    }

    fn walk(&mut self, stride: Option<Stride>, speed: i32, is_shut: impl Fn(Cell) -> bool) {
        if let Some(stride) = stride {
            (self.at, self.is_moving) = (walk(self.at, stride, speed, is_shut), true);
        }
    }

    fn active(&self, kind: ItemKind) -> Option<Item> {
        let on = self.slots.iter().flatten().filter(|held| held.active_for > Ticks(0));
        on.filter_map(|held| held.gear.item()).find(|item| item.kind == kind)
    }

    /// What the actives add to `stat`. Two of a kind are one effect.
    fn boost(&self, stat: Stat, tuning: &Tuning) -> u32 {
        let kinds = ItemKind::ALL.into_iter().filter(|kind| kind.power() == Power::Raises(stat));
        kinds.filter_map(|kind| self.active(kind)).map(|item| tuning.item(item).power).sum()
    }

    fn end(&mut self, kind: ItemKind) {
        self.holding(kind).for_each(|held| held.active_for = Ticks(0));
    }

    fn holding(&mut self, kind: ItemKind) -> impl Iterator<Item = &mut Held> {
        let all = self.slots.iter_mut().flatten();
        all.filter(move |held| held.gear.item().is_some_and(|item| item.kind == kind))
    }
}
