//! The bonfire's, the smithy's and the merchant's panel: offers on the left, and on the right how
//! the selected one compares with what the player has.

use super::{draw_panel, free_slot, placing::Placing};
use crate::arena::{
    prelude::*,
    view::{Seen, card, card::GearCard, status},
};

const ROWS: usize = 9;

#[derive(Clone, Copy)]
enum Offer {
    Train(Stat),
    Upgrade(Slot, Gear),
    Buy(Ware),
    /// These two lie on the ground.
    Take(Gear),
    Open,
}

pub struct Shop {
    /// The bonfire, the smithy or the merchant.
    kind: Sign,
    menu: Menu,
}

fn shop_at(near: &Near) -> Option<(Sign, &[Ware])> {
    match near {
        Near::Bonfire => Some((Sign::Bonfire, &[])),
        Near::Smithy(wares) => Some((Sign::Smithy, wares)),
        Near::Merchant(wares) => Some((Sign::Merchant, wares)),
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
            Self::Take(_) => "action-take",
            Self::Open => "action-open",
        }
    }

    /// Its icon and its label.
    fn look(self, me: &Member, text: &Text) -> (Frame, String) {
        match self {
            Self::Train(stat) => {
                let name = names::name(text, "stat", stat);
                (sheets::stat(stat), format!("{name} {}", me.trained[stat as usize]))
            }
            Self::Take(gear) => {
                (sheets::gear(gear), names::about(text, "offer-take", &names::gear(text, gear)))
            }
            Self::Open => (Sign::Chest.into(), text.get("offer-open")),
            Self::Upgrade(_, gear) => {
                (sheets::gear(gear), names::about(text, "offer-upgrade", &names::gear(text, gear)))
            }
            Self::Buy(ware) => (sheets::gear(ware.gear), names::gear(text, ware.gear)),
        }
    }

    /// None where there is nothing more to be had.
    fn price(self, Seen { me, assets, .. }: Seen) -> Option<u32> {
        match self {
            Self::Train(stat) => {
                Some(assets.tuning.training(stat, me.trained[stat as usize])?.cost)
            }
            Self::Upgrade(_, gear) => assets.tuning.upgrade_price(gear),
            Self::Take(_) | Self::Open => Some(0),
            Self::Buy(ware) => Some(ware.price),
        }
    }
}

impl Shop {
    pub fn at(near: &Near) -> Option<Self> {
        shop_at(near).map(|(kind, _)| Self { kind, menu: Menu::default() })
    }

    fn wares<'a>(&self, me: &'a Member) -> Option<&'a [Ware]> {
        let mut shops = me.near.iter().filter_map(shop_at);
        shops.find(|&(kind, _)| kind == self.kind).map(|(_, wares)| wares)
    }

    pub fn is_near(&self, me: &Member) -> bool {
        self.wares(me).is_some()
    }

    fn offers(&self, Seen { me, assets, .. }: Seen) -> Vec<Offer> {
        let wares = self.wares(me).unwrap_or_default().iter().copied().map(Offer::Buy);
        let has_levels =
            |gear: &Gear| gear.item().is_none_or(|item| assets.tuning.has_levels(item.kind));
        let upgrade = |slot| {
            Some(Offer::Upgrade(slot, Some(me.slots[slot as usize]?.gear).filter(has_levels)?))
        };
        let mut offers: Vec<_> = match self.kind {
            Sign::Bonfire => Stat::ALL.map(Offer::Train).into(),
            Sign::Smithy => Slot::ALL.into_iter().filter_map(upgrade).chain(wares).collect(),
            _ => wares.collect(),
        };
        offers.extend(me.near.iter().filter_map(|near| match *near {
            Near::Gear(gear) => Some(Offer::Take(gear)),
            Near::Chest => Some(Offer::Open),
            _ => None,
        }));
        offers
    }

    /// A ware that needs a slot chosen for it opens `placing`.
    pub fn respond(
        &mut self,
        seen: Seen,
        placing: &mut Option<Placing>,
        cx: &mut Context,
    ) -> Option<Order> {
        let (me, offers) = (seen.me, self.offers(seen));
        Some(match offers[self.menu.respond(offers.len(), cx)?] {
            Offer::Train(stat) => Order::Train(stat),
            Offer::Upgrade(slot, _) => Order::Upgrade(slot),
            Offer::Open => Order::Open,
            Offer::Take(gear) => match free_slot(me) {
                Some(slot) => Order::Take(slot),
                None => {
                    *placing = Some(Placing::new(gear, false, me));
                    return None;
                }
            },
            // The rules say why not.
            Offer::Buy(ware) if ware.price > me.coins => Order::Buy(ware.gear, Slot::Third),
            Offer::Buy(Ware { gear, .. }) => match (gear, free_slot(me)) {
                (Gear::Item(_), Some(slot)) => Order::Buy(gear, slot),
                _ => {
                    *placing = Some(Placing::new(gear, true, me));
                    return None;
                }
            },
        })
    }

    pub fn draw(&self, painter: &mut Painter, seen: Seen) {
        let (text, offers) = (painter.text, self.offers(seen));
        let (money, purse, color) = match self.kind {
            Sign::Bonfire => (Sign::Experience, seen.me.experience, CYAN),
            _ => (Sign::Coin, seen.me.coins, YELLOW),
        };
        let selected = offers.get(self.menu.selected).or(offers.last()).copied();
        let action = selected.map_or("action-buy", Offer::action);
        let height = 72 + offers.len() as i32 * ROW_HEIGHT;
        let halves = draw_panel(painter, height, &[(Button::Confirm, action)]);
        let [[head, list], [hours, details]] = halves.map(|it| it.rows([Px(25), Fill]));
        let draw_sum = |painter: &mut Painter, sum: u32, row: Area, color: Color| {
            let [figure, icon] = row.columns([Fill, Px(24)]);
            painter.write(&sum.to_string(), figure, color.right_aligned());
            painter.icon(money, icon.translate(point(-2, 0)));
        };
        draw_line(painter, head, self.kind.into(), &names::name(text, "place", self.kind), YELLOW);
        draw_sum(painter, purse, head, color);
        for (row, item) in self.menu.page(offers.len(), ROWS).enumerate() {
            let row = list.row(row, ROW_HEIGHT);
            let ((picture, label), ink) =
                (offers[item].look(seen.me, text), self.menu.row(painter, item, row));
            let [_, icon, name, _] = row.columns([Px(18), Px(32), Fill, Px(58)]);
            painter.icon(picture, icon.translate(point(0, -1)));
            painter.write(&label, name, ink.may_be_cut());
            match offers[item].price(seen) {
                Some(0) => {}
                Some(price) => {
                    draw_sum(painter, price, row, if price <= purse { color } else { GREY })
                }
                None => painter.label("offer-at-its-best", row.inset(6, 0), GREY.right_aligned()),
            }
        }
        match selected {
            Some(offer) => draw_details(painter, offer, seen, details),
            None => {
                painter.label("merchant-sold-out", list.inset(22, 0).row(0, ROW_HEIGHT), SILVER)
            }
        }
        match seen.merchant().filter(|_| self.kind == Sign::Merchant) {
            Some((true, ..)) => {
                draw_line(painter, hours, Sign::Lock.into(), &text.get("merchant-shut"), ORANGE)
            }
            Some((false, left, _)) => {
                let line = text.with("merchant-leaves", [("time", left.on_a_clock().into())]);
                draw_line(painter, hours, Sign::Clock.into(), &line, SILVER);
            }
            None => {}
        }
    }
}

fn draw_line(painter: &mut Painter, area: Area, icon: Frame, line: &str, color: Color) {
    let [left, right] = area.columns([Px(22), Fill]);
    painter.icon(icon, left);
    painter.write(line, right, color);
}

fn draw_details(painter: &mut Painter, offer: Offer, seen: Seen, area: Area) {
    let (me, tuning, text) = (seen.me, &seen.assets.tuning, painter.text);
    let (gear, held) = match offer {
        Offer::Buy(ware) => (ware.gear, card::counterpart(ware.gear, me)),
        Offer::Take(gear) => (gear, card::counterpart(gear, me)),
        Offer::Open => return,
        Offer::Upgrade(_, gear) if offer.price(seen).is_none() => (gear, None),
        Offer::Upgrade(_, gear) => (gear.raised(), Some(gear)),
        Offer::Train(stat) => {
            let (id, now) = (format!("stat-{}", names::id_of(stat)), me.stats[stat as usize]);
            let [name, change, about] = area.rows([Px(18), Px(24), Fill]);
            draw_line(painter, name, sheets::stat(stat), &text.get(&id), WHITE);
            if let Some(training) = tuning.training(stat, me.trained[stat as usize]) {
                let [now, then] =
                    [now, now + training.gain].map(|value| status::amount(stat, value));
                painter.write(&format!("{now} → {then}"), change.inset(22, 0).row(0, 16), LIME);
            }
            let words =
                format!("{} {}", text.get(&format!("{id}-about")), text.get("training-about"));
            return painter.paragraph(&words, about, SILVER);
        }
    };
    GearCard::new(gear, held, tuning, text).draw(painter, area);
}
