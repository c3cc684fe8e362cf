//! Taking, buying and rearranging: the panels that open over a match, and the orders they give.
//! The match goes on behind them, so a blow closes them.

use super::{pack::Pack, placing::Placing, shop::Shop};
use crate::{
    arena::view::{Presenter, Seen},
    engine::{
        Ticks,
        audio::{Cue, Sfx},
        input::{Button, Gesture},
    },
    shell::menu,
    ui::paint::{
        painter::{Area, Painter, point},
        widgets::{Hint, Skin},
        words::Words,
    },
};
use arena_rules::{Event, Gear, Life, LootKind, Member, Near, Order, Place, Point, Slot};
use std::ops::RangeInclusive;

/// Of a panel that has a card, and of the tallest that fits between the clock and the status.
pub const HEIGHTS: RangeInclusive<i32> = 204..=288;
/// After the rows have changed, so that a double click does not choose what has come under it.
const DEAF: Ticks = Ticks(20);

#[derive(Default)]
pub struct Trading {
    pack: Option<Pack>,
    shop: Option<Shop>,
    /// Over the shop, if the gear is for sale.
    placing: Option<Placing>,
    /// The slot that the last gear was asked into. The answer may take some ticks.
    filled: Option<Slot>,
    /// Where the player stands on what they have just put down, which is then passed over.
    dropped_at: Option<Point>,
    /// For how much longer Confirm does nothing.
    deaf_time: Ticks,
}

pub fn free_slot(me: &Member) -> Option<Slot> {
    Slot::ALL.into_iter().find(|&slot| me.slots[slot as usize].is_none())
}

fn is_at(near: &Near, place: Place) -> bool {
    matches!(
        (near, place),
        (Near::Bonfire, Place::Bonfire { .. })
            | (Near::Smithy(_), Place::Smithy)
            | (Near::Merchant(_), Place::Merchant { .. })
    )
}

impl Trading {
    pub fn is_open(&self) -> bool {
        self.pack.is_some() || self.shop.is_some() || self.placing.is_some()
    }

    /// What the interact button would act on. A chest comes first, and then the nearer of gear and a structure.
    pub fn within_reach<'a>(&self, Seen { view, me, .. }: Seen<'a>) -> Option<&'a Near> {
        let nearest =
            |places: &mut dyn Iterator<Item = Point>| places.map(|at| at.distance(me.at)).min();
        let distance = |near: &&Near| match **near {
            Near::Chest => Some(-1),
            Near::Gear(_) if self.dropped_at == Some(me.at) => None,
            Near::Gear(gear) => nearest(
                &mut view.loot.iter().filter(|it| it.kind == LootKind::Gear(gear)).map(|it| it.at),
            ),
            _ => nearest(
                &mut view.landmarks.iter().filter(|it| is_at(near, it.place)).map(|it| it.at),
            ),
        };
        me.near.iter().min_by_key(|near| distance(near).unwrap_or(i32::MAX))
    }

    fn close(&mut self) {
        (self.pack, self.shop, self.placing) = (None, None, None);
    }

    /// Follows what the last tick brought. A new weapon goes straight into the hand.
    fn catch_up(&mut self, Seen { view, me, .. }: Seen) -> Option<Order> {
        let mut wield = None;
        self.dropped_at.take_if(|at| *at != me.at);
        self.deaf_time.count_down();
        for &event in &view.events {
            match event {
                Event::Hurt { who, by_poison: false, .. } if Some(who) == me.body => self.close(),
                Event::Fell { seat, .. } if seat == me.seat => self.close(),
                Event::Dropped { seat, .. } if seat == me.seat => self.dropped_at = Some(me.at),
                Event::Took { seat, gear: Gear::Weapon(_) }
                | Event::Bought { seat, gear: Gear::Weapon(_) }
                    if seat == me.seat =>
                {
                    wield = self.filled.take().map(Order::Use)
                }
                _ => {}
            }
        }
        if view.outcome.is_some() || self.shop.as_ref().is_some_and(|shop| !shop.is_near(me)) {
            self.close();
        }
        self.placing.take_if(|placing| !placing.is_possible(me));
        wield
    }

    pub fn respond(&mut self, gesture: Gesture, seen: Seen, cues: &mut Vec<Cue>) -> Option<Order> {
        let wield = self.catch_up(seen);
        let was_placing = self.placing.is_some();
        let order = if self.is_open() {
            self.work_panel(gesture.unless_repeated(), seen, cues)
        } else {
            self.open(gesture, seen, cues)
        };
        if let Some(Order::Take(slot) | Order::Buy(_, slot)) = order {
            self.filled = Some(slot);
        }
        if matches!(order, Some(Order::Buy(..))) || !was_placing && self.placing.is_some() {
            self.deaf_time = DEAF;
        }
        order.or(wield)
    }

    fn open(&mut self, gesture: Gesture, seen: Seen, cues: &mut Vec<Cue>) -> Option<Order> {
        let me = seen.me;
        match gesture.arena? {
            Button::ArenaPack => self.pack = Some(Pack::default()),
            Button::ArenaInteract if me.life == Life::Alive => match self.within_reach(seen)? {
                Near::Chest => return Some(Order::Open),
                &Near::Gear(gear) => match free_slot(me) {
                    Some(slot) => return Some(Order::Take(slot)),
                    None => self.placing = Some(Placing::of_find(gear, me)),
                },
                structure => self.shop = Shop::at(structure),
            },
            _ => return None,
        }
        cues.push(Cue::Play(Sfx::MenuSelect));
        None
    }

    fn work_panel(&mut self, gesture: Gesture, seen: Seen, cues: &mut Vec<Cue>) -> Option<Order> {
        // The buttons that open a panel close it too, unless menus have a use for them.
        let toggles = matches!(gesture.arena, Some(Button::ArenaPack | Button::ArenaInteract));
        let gesture = Gesture { menu: gesture.menu.or(toggles.then_some(Button::Back)), ..gesture };
        if gesture.menu == Some(Button::Confirm) && self.deaf_time > Ticks::ZERO {
            return None;
        }
        if menu::goes_back(gesture, cues) {
            if self.placing.take().is_none() && !self.pack.as_mut().is_some_and(Pack::put_back) {
                self.close();
            }
            return None;
        }
        if let Some(placing) = &mut self.placing {
            let order = placing.respond(gesture, cues)?;
            self.placing = None;
            return Some(order);
        }
        match (&mut self.shop, &mut self.pack) {
            (Some(shop), _) => shop.respond(gesture, seen, &mut self.placing, cues),
            (_, pack) => pack.as_mut()?.respond(gesture, seen.me, cues),
        }
    }

    pub fn draw(&self, painter: &mut Painter, words: Words, presenter: &Presenter, time: Ticks) {
        match (&self.placing, &self.shop, &self.pack) {
            (Some(placing), ..) => placing.draw(painter, words, presenter.seen(), time),
            (_, Some(shop), _) => shop.draw(painter, words, presenter.seen(), time),
            (.., Some(pack)) => pack.draw(painter, words, presenter, time),
            _ => {}
        }
    }
}

/// Draws a panel with `hints` at its foot, and returns its area.
pub fn draw_panel(
    painter: &mut Painter,
    words: Words,
    height: i32,
    hints: &[(Button, &str)],
) -> Area {
    let height = height.clamp(*HEIGHTS.start(), *HEIGHTS.end());
    let panel = Area::new(52, 27, 536, height);
    painter.panel(Skin::Panel, panel);
    let mut at = panel.position + point(14, height - 27);
    for &(button, id) in hints {
        // On its way here the mouse would cross other rows, and select them.
        let hint = Hint {
            button: Some(button).filter(|&it| it == Button::Back),
            ..words.hint(&[button], id)
        };
        painter.hint(&hint, at);
        at.x += painter.hint_width(&hint) + 14;
    }
    panel
}
