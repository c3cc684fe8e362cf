//! How Arena is played, on pages to leaf through: the match, the controls, the foes and the gear.

use crate::{
    arena::{prelude::*, steering::*, view::card},
    engine::input::Device,
    ui::page::entries::Entry,
};

const ITEMS_A_PAGE: usize = 10;
/// Where the pictures end on the backdrop, a little below its grass.
const GROUND: i32 = 326;

enum Page {
    Cards(Vec<Card>),
    Controls,
    Items(Vec<Entry>),
}

/// What stands on a card, from the left, and the id of a text that has an `-about` too.
type Card = (Vec<Frame>, String);

fn plain(kind: ItemKind) -> Gear {
    Gear::Item(Item { kind, rarity: Rarity::Common, level: 1 })
}

fn the_match() -> [Card; 4] {
    let [sun, moon] = [Team::Sun, Team::Moon].map(|team| sheets::player(team, 0));
    let [coins, experience] = [0, 1].map(|row| sheets::LOOT.frame(4, row));
    [
        (boss(BossKind::Stag).0, "how-stag".into()),
        (vec![sun; 3], "how-standing".into()),
        (vec![moon, Sign::Eye.into(), creature(CreatureKind::Boar).0[0]], "how-sight".into()),
        (vec![coins, chest(), experience], "how-loot".into()),
    ]
}

fn chest() -> Frame {
    sheets::LOOT.frame(0, 2)
}

fn places() -> [Card; 4] {
    // With their rows in the sheet.
    [(3, "how-start"), (0, "place-bonfire"), (1, "place-smithy"), (2, "place-merchant")]
        .map(|(row, id)| (vec![sheets::STRUCTURES.frame(0, row)], id.into()))
}

fn creature(kind: CreatureKind) -> Card {
    let count = if kind == CreatureKind::Wasp { 3 } else { 1 };
    let picture = sheets::CREATURES.frame(0, kind as u32 * 2 + 1);
    (vec![picture; count], format!("creature-{}", names::id_of(kind)))
}

fn boss(kind: BossKind) -> Card {
    let picture = match kind {
        BossKind::Stag => sheets::STAG.frame(0, 0),
        lesser => sheets::BOSSES.frame(0, lesser as u32 * 2),
    };
    (vec![picture], format!("boss-{}", names::id_of(kind)))
}

fn weapon(kind: WeaponKind) -> Card {
    let gear = Gear::Weapon(card::plain(kind));
    let bearer = sheets::player(Team::ALL[kind as usize % Team::ALL.len()], 0);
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
pub struct RulesPages(page::Pager);

impl Screen for RulesPages {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        self.0.respond(pages().len(), cx)
    }

    fn draw(&self, painter: &mut Painter) {
        let pages = pages();
        let (name, shown) = &pages[self.0.page];
        let [_, room, _, dots] =
            page::frame(painter, &format!("page-{name}")).rows([Px(4), Fill, Px(2), Px(22)]);
        match shown {
            Page::Cards(cards) => draw_cards(painter, cards, room.inflate(2, 0)),
            Page::Controls => draw_controls(painter, room),
            Page::Items(entries) => _ = page::entries::draw(painter, entries, room),
        }
        self.0.draw(painter, pages.len(), dots);
    }
}

/// The cards are windows on one glade, each a little further along it.
fn draw_cards(painter: &mut Painter, cards: &[Card], band: Area) {
    // Wider cards need fewer lines, which leaves more for the picture.
    let (lines, height) = if cards.len() <= 3 { (5, 160) } else { (7, 132) };
    let band = band.centered(point(band.w(), band.h().min(240)));
    for (index, (figures, id)) in cards.iter().enumerate() {
        let area = band.cell(index, (cards.len(), 1), 6);
        let along = BASE_CANVAS.x / 2 + (area.center().x - band.center().x) / 2;
        let view = (sheets::BACKDROP, point(along, GROUND - height / 2));
        let card = PictureCard::scenic(painter, area, lines, view);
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
    let has_mouse =
        painter.controls.device() == Device::Keyboard && !painter.controls.touch.is_in_use;
    let aim = if has_mouse { "control-aim-or-mouse" } else { "control-aim" };
    let sword = sheets::gear(Gear::Weapon(card::plain(WeaponKind::Sword)));
    let online = [Button::ArenaChat, Button::ArenaPing, Button::ArenaScores];
    let controls: [(Frame, &[Button], &str); 8] = [
        (sheets::player(Team::Sun, 0), &WALK_BUTTONS, "control-walk"),
        (Sign::Crosshair.into(), &AIM_BUTTONS, aim),
        (sword, &[Button::ArenaAttack], "control-attack"),
        (sheets::gear(plain(ItemKind::Horn)), &SLOT_BUTTONS, "control-slots"),
        (chest(), &[Button::ArenaInteract], "control-interact"),
        (sheets::gear(plain(ItemKind::Lens)), &[Button::ArenaPack], "lesson-pack"),
        (Sign::Person.into(), &online, "control-online"),
        (Icon::Pause.into(), &[Button::ArenaPause], "control-pause"),
    ];

    let places = page::entries::draw_pictures(painter, &controls.map(|control| control.0), area);
    for ((_, room), (_, buttons, id)) in places.into_iter().zip(controls) {
        let [_, keys, words] = room.rows([Px(3), Px(20), Fill]);
        let hint = match painter.words_for_fingers(id) {
            Some(words) => Hint::remark(words, YELLOW),
            None => painter.hint_saying(buttons, String::new()).unclickable(),
        };
        painter.draw_hints(&[hint], keys.position);
        painter.paragraph(&painter.text.get(id), words, SILVER);
    }
}
