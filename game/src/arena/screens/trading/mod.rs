//! Taking, buying and rearranging: the panels that open over a match, and the orders they give.
//! The match goes on behind them, so a blow closes them.

mod pack;
mod placing;
mod shop;

use crate::arena::{
    prelude::*,
    view::{Presenter, Seen, card},
};
use pack::Pack;
use placing::Placing;
use shop::Shop;
use std::ops::RangeInclusive;

/// Of a panel that has a card, and of the tallest that fits between the clock and the status.
pub const HEIGHTS: RangeInclusive<i32> = 204..=288;
/// After the rows have changed, so that a double click does not choose what has come under it.
const CONFIRM_DELAY: Ticks = Ticks(20);

#[derive(Default)]
pub struct Trading {
    pack: Option<Pack>,
    shop: Option<Shop>,
    /// Over the shop, if the gear is for sale.
    placing: Option<Placing>,
    /// The slot that the last gear was asked into. The answer may take some ticks.
    filled: Option<Slot>,

    /// For how much longer Confirm does nothing.
    confirm_delay: Ticks,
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

    /// What the interact button would act on. A structure comes first, and its panel offers what lies
    /// there too. Then a chest, and then gear.
    pub fn within_reach<'a>(&self, Seen { view, me, .. }: Seen<'a>) -> Option<&'a Near> {
        let nearest = |places: &mut dyn Iterator<Item = rules::Point>| {
            places.map(|at| at.distance(me.at)).min()
        };
        let distance = |near: &&Near| match **near {
            Near::Chest => Some(i32::MAX - 2),
            Near::Gear(_) => Some(i32::MAX - 1),
            _ => nearest(
                &mut view.landmarks.iter().filter(|it| is_at(near, it.place)).map(|it| it.at),
            ),
        };
        me.near.iter().min_by_key(|near| distance(near).unwrap_or(0))
    }

    fn close(&mut self) {
        (self.pack, self.shop, self.placing) = (None, None, None);
    }

    /// Follows what the last tick brought. A new weapon goes straight into the hand.
    fn catch_up(&mut self, Seen { view, me, .. }: Seen) -> Option<Order> {
        let mut wield = None;

        self.confirm_delay.count_down();
        for &event in &view.events {
            match event {
                Event::Hurt { who, by_poison: false, .. } if Some(who) == me.body => self.close(),
                Event::Fell { seat, .. } if seat == me.seat => self.close(),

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

    pub fn respond(&mut self, seen: Seen, cx: &mut Context) -> Option<Order> {
        let wield = self.catch_up(seen);
        let was_placing = self.placing.is_some();
        let order = if self.is_open() { self.work_panel(seen, cx) } else { self.open(seen, cx) };
        if let Some(Order::Take(slot) | Order::Buy(_, slot)) = order {
            self.filled = Some(slot);
        }
        if matches!(order, Some(Order::Buy(..) | Order::Take(_) | Order::Open)) && self.is_open()
            || !was_placing && self.placing.is_some()
        {
            self.confirm_delay = CONFIRM_DELAY;
        }
        order.or(wield)
    }

    fn open(&mut self, seen: Seen, cx: &mut Context) -> Option<Order> {
        let me = seen.me;
        match cx.gesture.arena? {
            Button::ArenaPack => self.pack = Some(Pack::default()),
            Button::ArenaInteract if me.life == Life::Alive => match self.within_reach(seen)? {
                Near::Chest => return Some(Order::Open),
                &Near::Gear(gear) => match free_slot(me) {
                    Some(slot) => return Some(Order::Take(slot)),
                    None => self.placing = Some(Placing::new(gear, false, me)),
                },
                structure => self.shop = Shop::at(structure),
            },
            _ => return None,
        }
        cx.play(menu::SELECT);
        None
    }

    fn work_panel(&mut self, seen: Seen, cx: &mut Context) -> Option<Order> {
        // The buttons that open a panel close it too, unless menus have a use for them.
        let gesture = cx.gesture.unless_repeated();
        let toggles = matches!(gesture.arena, Some(Button::ArenaPack | Button::ArenaInteract));
        cx.gesture = Gesture { menu: gesture.menu.or(toggles.then_some(Button::Back)), ..gesture };
        if cx.gesture.menu == Some(Button::Confirm) && self.confirm_delay > Ticks::ZERO {
            return None;
        }
        if cx.goes_back() {
            let is_placing = self.placing.take().is_some();
            if !is_placing && self.pack.as_mut().and_then(|pack| pack.lifted.take()).is_none() {
                self.close();
            }
            return None;
        }
        if let Some(placing) = &mut self.placing {
            let order = placing.respond(cx)?;
            self.placing = None;
            return Some(order);
        }
        match (&mut self.shop, &mut self.pack) {
            (Some(shop), _) => shop.respond(seen, &mut self.placing, cx),
            (_, pack) => pack.as_mut()?.respond(seen.me, cx),
        }
    }

    pub fn draw(&self, painter: &mut Painter, presenter: &Presenter) {
        match (&self.placing, &self.shop, &self.pack) {
            (Some(placing), ..) => placing.draw(painter, presenter.seen()),
            (_, Some(shop), _) => shop.draw(painter, presenter.seen()),
            (.., Some(pack)) => pack.draw(painter, presenter),
            _ => {}
        }
    }
}

/// Draws a panel with hints for `actions` and Back. Returns the room on its left, and that for a
/// card.
fn draw_panel(painter: &mut Painter, height: i32, actions: &[(Button, &str)]) -> [Area; 2] {
    let size = point(536, height.clamp(*HEIGHTS.start(), *HEIGHTS.end()));
    let panel =
        painter.canvas.centered(BASE_CANVAS).inset(0, 27).place(size, Align::Middle, Align::Start);
    let [room, foot] = panel.inset(12, 9).rows([Fill, Px(18)]);
    // On its way to an action the mouse would cross other rows, and select them.
    let hints = actions.iter().map(|&(button, id)| painter.hint(&[button], id).unclickable());
    let hints = Vec::from_iter(hints.chain([painter.back()]));
    painter.panel(Skin::Panel, panel);
    painter.draw_hints(&hints, foot.position + point(2, 0));
    let [left, _, right, _] = room.columns([Fill, Px(12), Px(card::WIDTH), Px(4)]);
    [left, right]
}
