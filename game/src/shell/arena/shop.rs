//! The bonfire's, the smithy's and the merchant's panel: offers on the left, and on the right how
//! the selected one compares with what the player has.

use super::{
    placing::Placing,
    trading::{draw_panel, free_slot},
};
use crate::{
    arena::{
        sheets,
        sheets::Sign,
        view::{Seen, card, card::Card, names, prompts, status},
    },
    engine::{
        Ticks,
        audio::Cue,
        input::{Button, Gesture},
        render::palette::{CYAN, GREY, LIME, ORANGE, SILVER, WHITE, YELLOW},
        text::Text,
    },
    shell::menu::{Menu, ROW_HEIGHT},
    ui::paint::{
        painter::{Area, Painter, Pen, Point, point},
        words::Words,
    },
};
use arena_rules::{Gear, Member, Near, Order, Slot, Stat, Ware, Weapon};

const ROWS: usize = 9;
const LIST_WIDTH: i32 = 260;

/// Each has a text `place-NAME`.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Counter {
    Bonfire,
    Smithy,
    Merchant,
}

#[derive(Clone, Copy)]
enum Offer {
    Train(Stat),
    Upgrade(Slot, Weapon),
    Buy(Ware),
}

pub struct Shop {
    counter: Counter,
    menu: Menu,
}

fn counter_of(near: &Near) -> Option<(Counter, &[Ware])> {
    match near {
        Near::Bonfire => Some((Counter::Bonfire, &[])),
        Near::Smithy(wares) => Some((Counter::Smithy, wares)),
        Near::Merchant(wares) => Some((Counter::Merchant, wares)),
        Near::Gear(_) | Near::Chest => None,
    }
}

impl Offer {
    /// The text of what Confirm does.
    fn action(self) -> &'static str {
        match self {
            Self::Train(_) => "action-train",
            Self::Upgrade(..) => "action-upgrade",
            Self::Buy(_) => "action-buy",
        }
    }

    /// None where there is nothing more to be had.
    fn price(self, Seen { me, assets, .. }: Seen) -> Option<u32> {
        match self {
            Self::Train(stat) => {
                Some(assets.tuning.training(stat, me.trained[stat as usize])?.cost)
            }
            Self::Upgrade(_, weapon) => assets.tuning.upgrade_price(weapon),
            Self::Buy(ware) => Some(ware.price),
        }
    }
}

impl Shop {
    pub fn at(near: &Near) -> Option<Self> {
        counter_of(near).map(|(counter, _)| Self { counter, menu: Menu::default() })
    }

    fn wares<'a>(&self, me: &'a Member) -> Option<&'a [Ware]> {
        let mut counters = me.near.iter().filter_map(counter_of);
        counters.find(|&(counter, _)| counter == self.counter).map(|(_, wares)| wares)
    }

    pub fn is_near(&self, me: &Member) -> bool {
        self.wares(me).is_some()
    }

    fn offers(&self, me: &Member) -> Vec<Offer> {
        let wares = self.wares(me).unwrap_or_default().iter().copied().map(Offer::Buy);
        let upgrades =
            Slot::ALL.into_iter().filter_map(|slot| match me.slots[slot as usize]?.gear {
                Gear::Weapon(weapon) => Some(Offer::Upgrade(slot, weapon)),
                Gear::Item(_) => None,
            });
        match self.counter {
            Counter::Bonfire => Stat::ALL.map(Offer::Train).into(),
            Counter::Smithy => upgrades.chain(wares).collect(),
            Counter::Merchant => wares.collect(),
        }
    }

    /// A ware that needs a slot chosen for it opens `placing`.
    pub fn respond(
        &mut self,
        gesture: Gesture,
        seen: Seen,
        placing: &mut Option<Placing>,
        cues: &mut Vec<Cue>,
    ) -> Option<Order> {
        let (me, offers) = (seen.me, self.offers(seen.me));
        Some(match offers[self.menu.respond(offers.len(), gesture, cues)?] {
            Offer::Train(stat) => Order::Train(stat),
            Offer::Upgrade(slot, _) => Order::Upgrade(slot),
            // The rules say why not.
            Offer::Buy(ware) if ware.price > me.coins => Order::Buy(ware.gear, Slot::Third),
            Offer::Buy(Ware { gear, .. }) => match (gear, free_slot(me)) {
                (Gear::Item(_), Some(slot)) => Order::Buy(gear, slot),
                _ => {
                    *placing = Some(Placing::of_ware(gear, me));
                    return None;
                }
            },
        })
    }

    pub fn draw(&self, painter: &mut Painter, words: Words, seen: Seen, time: Ticks) {
        let (text, offers) = (words.text, self.offers(seen.me));
        let (sign, money, purse, color) = match self.counter {
            Counter::Bonfire => (Sign::Bonfire, Sign::Experience, seen.me.experience, CYAN),
            Counter::Smithy => (Sign::Smithy, Sign::Coin, seen.me.coins, YELLOW),
            Counter::Merchant => (Sign::Merchant, Sign::Coin, seen.me.coins, YELLOW),
        };
        let selected = offers.get(self.menu.selected).or(offers.last()).copied();
        let action = selected.map_or("action-buy", Offer::action);
        let panel = draw_panel(
            painter,
            words,
            72 + offers.len() as i32 * ROW_HEIGHT,
            &[(Button::Confirm, action), (Button::Back, "hint-back")],
        );
        let top = panel.position + point(14, 12);
        painter.sprite(sign, top);
        painter.text(
            &names::name(text, "place", self.counter),
            top + point(20, 0),
            Pen::new(YELLOW),
        );
        let list = Area::new(top.x - 2, top.y + 22, LIST_WIDTH, ROW_HEIGHT);
        let draw_sum = |painter: &mut Painter, sum: u32, y: i32, color| {
            let end = point(list.x() + LIST_WIDTH - 22, y);
            painter.sprite(money, end + point(2, 0));
            painter.text(&sum.to_string(), end, Pen::new(color).right_aligned());
        };
        draw_sum(painter, purse, top.y, color);
        for (row, item) in (0..).zip(self.menu.page(offers.len(), ROWS)) {
            let area = list.translate(point(0, row * ROW_HEIGHT));
            let pen = self.menu.row(painter, item, area, time);
            draw_offer(painter, text, (offers[item], seen.me), area.position, pen);
            if let Some(price) = offers[item].price(seen) {
                draw_sum(painter, price, area.y() + 4, if price <= purse { color } else { GREY });
            } else {
                let end = area.position + point(LIST_WIDTH - 6, 4);
                painter.text(&text.get("offer-at-its-best"), end, Pen::new(GREY).right_aligned());
            }
        }

        let side = point(panel.x() + panel.w() - card::WIDTH - 16, top.y);
        match selected {
            Some(offer) => draw_details(painter, text, (offer, seen), side + point(0, 24)),
            None => {
                painter.text(&text.get("merchant-sold-out"), top + point(20, 26), Pen::new(SILVER))
            }
        }
        if self.counter == Counter::Merchant {
            draw_hours(painter, text, seen, side);
        }
    }
}

/// When the merchant leaves, or that it has shut.
fn draw_hours(painter: &mut Painter, text: &Text, seen: Seen, corner: Point) {
    let (sign, line, color) = match prompts::merchant(seen) {
        None => return,
        Some((true, _)) => (Sign::Lock, text.get("merchant-shut"), ORANGE),
        Some((false, left)) => {
            let time = [("time", left.on_a_clock().into())];
            (Sign::Clock, text.with("merchant-leaves", time), SILVER)
        }
    };
    painter.sprite(sign, corner);
    painter.text(&line, corner + point(20, 0), Pen::new(color));
}

fn draw_offer(
    painter: &mut Painter,
    text: &Text,
    (offer, me): (Offer, &Member),
    corner: Point,
    pen: Pen,
) {
    let name_of = |gear| text.get(&names::gear_id(gear));
    let (icon, label) = match offer {
        Offer::Train(stat) => {
            let name = names::name(text, "stat", stat);
            (sheets::stat(stat), format!("{name} {}", me.trained[stat as usize]))
        }
        Offer::Upgrade(_, weapon) => {
            let gear = Gear::Weapon(weapon);
            (sheets::gear(gear), text.with("offer-upgrade", [("name", name_of(gear).into())]))
        }
        Offer::Buy(ware) => (sheets::gear(ware.gear), name_of(ware.gear)),
    };
    painter.sprite_centered(icon, corner + point(34, 11));
    painter.text(&painter.font.shorten(&label, LIST_WIDTH - 108), corner + point(50, 4), pen);
}

fn draw_details(painter: &mut Painter, text: &Text, (offer, seen): (Offer, Seen), corner: Point) {
    let (me, tuning) = (seen.me, &seen.assets.tuning);
    let (gear, held) = match offer {
        Offer::Buy(ware) => (ware.gear, card::counterpart(ware.gear, me)),
        Offer::Upgrade(_, weapon) if offer.price(seen).is_none() => (Gear::Weapon(weapon), None),
        Offer::Upgrade(_, weapon) => {
            (Gear::Weapon(Weapon { level: weapon.level + 1, ..weapon }), Some(Gear::Weapon(weapon)))
        }
        Offer::Train(stat) => {
            let (id, now) = (format!("stat-{}", names::id_of(stat)), me.stats[stat as usize]);
            painter.sprite(sheets::stat(stat), corner);
            painter.text(&text.get(&id), corner + point(22, 0), Pen::new(WHITE));
            if let Some(training) = tuning.training(stat, me.trained[stat as usize]) {
                let [now, then] =
                    [now, now + training.gain].map(|value| status::amount(stat, value));
                painter.text(&format!("{now} → {then}"), corner + point(22, 18), Pen::new(LIME));
            }
            let about =
                format!("{} {}", text.get(&format!("{id}-about")), text.get("training-about"));
            return painter.paragraph(
                &about,
                corner + point(0, 42),
                (card::WIDTH, 8),
                Pen::new(SILVER),
            );
        }
    };
    Card::new(gear, held, tuning, text).draw(painter, text, corner);
}
