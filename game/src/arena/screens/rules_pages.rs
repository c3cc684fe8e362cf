//! How Arena is played, on pages to leaf through: the match, the controls, the foes and the gear.

use crate::{
    arena::{
        prelude::*,
        steering::*,
        view::{card, portraits, portraits::Structure},
    },
    engine::input::Device,
    ui::page::entries::Entry,
};

const ITEMS_A_PAGE: usize = 10;
/// Where the pictures end on the backdrop, a little below its grass.
const GROUND: i32 = 326;

enum Page {
    Cards(Vec<Tableau>),
    Controls,
    Items(Vec<Entry>),
}

/// What stands on a card, from the left, and the id of a text that has an `-about` too.
type Tableau = (Vec<Frame>, String);

fn plain(kind: ItemKind) -> Gear {
    Gear::Item(Item { kind, rarity: Rarity::Common, level: 1 })
}

fn the_match() -> [Tableau; 4] {
    use portraits::*;
    [
        (vec![boss(BossKind::Stag)], "how-stag"),
        (vec![player(Team::Sun); 3], "how-standing"),
        (vec![player(Team::Moon), Sign::Eye.into(), creature(CreatureKind::Boar)], "how-sight"),
        (vec![coins(), chest(), experience()], "how-loot"),
    ]
    .map(|(figures, id)| (figures, id.into()))
}

fn places() -> [Tableau; 4] {
    [
        (Structure::Start, "how-start"),
        (Structure::Bonfire, "place-bonfire"),
        (Structure::Smithy, "place-smithy"),
        (Structure::Merchant, "place-merchant"),
    ]
    .map(|(structure, id)| (vec![portraits::structure(structure)], id.into()))
}

fn creature(kind: CreatureKind) -> Tableau {
    let count = if kind == CreatureKind::Wasp { 3 } else { 1 };
    (vec![portraits::creature(kind); count], format!("creature-{}", names::id_of(kind)))
}

fn boss(kind: BossKind) -> Tableau {
    (vec![portraits::boss(kind)], format!("boss-{}", names::id_of(kind)))
}

fn weapon(kind: WeaponKind) -> Tableau {
    let gear = Gear::Weapon(card::plain(kind));
    let bearer = portraits::player(Team::ALL[kind as usize % Team::ALL.len()]);
    (vec![bearer, sheets::gear(gear)], names::gear_id(gear))
}

/// Each with its text `page-NAME`. Items take as many as they need.
fn pages() -> Vec<(&'static str, Page)> {
    let mut pages = vec![
        ("match", Page::Cards(the_match().into())),
        ("places", Page::Cards(places().into())),
        ("controls", Page::Controls),
        ("creatures", Page::Cards(CreatureKind::ALL.map(creature).into())),
        ("bosses", Page::Cards(BossKind::ALL.map(boss).into())),
        ("weapons", Page::Cards(WeaponKind::ALL.map(weapon).into())),
    ];
    for (name, are_active) in [("actives", true), ("passives", false)] {
        let kinds = ItemKind::ALL.into_iter().filter(|kind| kind.is_active() == are_active);
        let entries =
            Vec::from_iter(kinds.map(plain).map(|gear| (sheets::gear(gear), names::gear_id(gear))));
        pages.extend(entries.chunks(ITEMS_A_PAGE).map(|some| (name, Page::Items(some.into()))));
    }
    pages
}

/// With the page that shows.
#[derive(Default)]
pub struct RulesPages(usize);

impl Screen for RulesPages {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        if let Some(way @ (Button::Left | Button::Right)) = cx.gesture.menu {
            self.0 = menu::neighbour(self.0, pages().len(), way == Button::Right);
        }
        page::close_on_any_answer(cx)
    }

    fn draw(&self, painter: &mut Painter) {
        let pages = pages();
        let (name, shown) = &pages[self.0];
        let [_, room, _, dots] =
            page::frame(painter, &format!("page-{name}")).rows([Px(4), Fill, Px(2), Px(22)]);
        match shown {
            Page::Cards(tableaux) => draw_cards(painter, tableaux, room.inflate(2, 0)),
            Page::Controls => draw_controls(painter, room),
            Page::Items(entries) => _ = page::entries::draw(painter, entries, room),
        }
        let dots = menu::draw_arrows(
            painter,
            None,
            dots.centered(point(pages.len() as i32 * 12 + 44, 22)),
        );
        for index in 0..pages.len() {
            let (side, color) = if index == self.0 { (6, YELLOW) } else { (4, GREY) };
            painter.fill(dots.cell(index, (pages.len(), 1), 0).centered(point(side, side)), color);
        }
        painter
            .footer(&[painter.hint(&[Button::Left, Button::Right], "hint-pages"), painter.back()]);
    }
}

/// The cards are windows on one glade, each a little further along it.
fn draw_cards(painter: &mut Painter, tableaux: &[Tableau], band: Area) {
    // Wider cards need fewer lines, which leaves more for the picture.
    let (lines, height) = if tableaux.len() <= 3 { (5, 160) } else { (7, 132) };
    let band = band.centered(point(band.w(), band.h().min(240)));
    for (index, (figures, id)) in tableaux.iter().enumerate() {
        let area = band.cell(index, (tableaux.len(), 1), 6);
        let along = sheets::BACKDROP.width / 2 + (area.center().x - band.center().x) / 2;
        let card = PictureCard::scenic(
            painter,
            area,
            lines,
            (sheets::BACKDROP, point(along, GROUND - height / 2)),
        );
        let width: i32 = figures.iter().map(|figure| figure.area.w()).sum();
        let mut foot = card.picture.place(point(width, 8), Align::Middle, Align::End).position;
        for &figure in figures {
            // Small things hover at a player's chest.
            let tall = figure.area.h();
            painter.sprite(figure, foot - point(0, tall.max(16 + tall / 2)));
            foot.x += figure.area.w();
        }
        card.explain(painter, id);
    }
}

/// With the keys that are bound.
fn draw_controls(painter: &mut Painter, area: Area) {
    let has_mouse = painter.controls.device() == Device::Keyboard;
    let aim = if has_mouse { "control-aim-or-mouse" } else { "control-aim" };
    let sword = sheets::gear(Gear::Weapon(card::plain(WeaponKind::Sword)));
    let controls: [(Frame, &[Button], &str); 8] = [
        (portraits::player(Team::Sun), &WALK_BUTTONS, "action-move"),
        (Sign::Crosshair.into(), &AIM_BUTTONS, aim),
        (sword, &[Button::ArenaAttack], "control-attack"),
        (sheets::gear(plain(ItemKind::Horn)), &SLOT_BUTTONS, "control-slots"),
        (portraits::chest(), &[Button::ArenaInteract], "control-interact"),
        (sheets::gear(plain(ItemKind::Lens)), &[Button::ArenaPack], "lesson-pack"),
        (
            Sign::Person.into(),
            &[Button::ArenaChat, Button::ArenaPing, Button::ArenaScores],
            "control-online",
        ),
        (Icon::Pause.into(), &[Button::ArenaPause], "button-pause"),
    ];

    let places = page::entries::draw_pictures(painter, &controls.map(|control| control.0), area);
    for ((_, room), (_, buttons, id)) in places.into_iter().zip(controls) {
        let [_, keys, words] = room.rows([Px(3), Px(20), Fill]);
        painter.draw_hints(
            &[painter.hint_saying(buttons, String::new()).unclickable()],
            keys.position,
        );
        painter.paragraph(&painter.text.get(id), words, SILVER);
    }
}
