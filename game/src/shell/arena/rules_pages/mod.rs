//! How Arena is played, on pages to leaf through: the match, the controls, the foes and the gear.

mod controls;

use crate::{
    arena::{
        sheets,
        sheets::Sign,
        view::{card, names, portraits, portraits::Structure},
    },
    engine::{
        input::Button,
        render::{
            palette::{GREY, YELLOW},
            sheet::Frame,
        },
        text::Text,
    },
    shell::{
        menu, page,
        page::{Leaf, cards, cards::Card, entries, entries::Entry},
    },
    ui::paint::{
        painter::{Area, Painter, point},
        words::Words,
    },
};
use arena_rules::{BossKind, CreatureKind, Gear, Item, ItemKind, Rarity, Team, WeaponKind};
use strum::VariantArray;
use strum_macros::{AsRefStr, VariantArray};

const BAND: Area = Area { position: point(26, 54), size: point(588, 240) };
/// Where the pictures end on the backdrop, a little below its grass.
const GROUND: i32 = 326;

/// Each has a text `page-NAME`.
#[derive(Clone, Copy, AsRefStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Page {
    Match,
    Places,
    Controls,
    Creatures,
    Bosses,
    Weapons,
    Actives,
    Passives,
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

fn items(are_active: bool) -> Vec<Entry> {
    let kinds = ItemKind::ALL.into_iter().filter(|kind| kind.is_active() == are_active);
    kinds.map(plain).map(|gear| (sheets::gear(gear), names::gear_id(gear))).collect()
}

pub fn draw(painter: &mut Painter, words: Words, leaf: Leaf) {
    let (text, shown) = (words.text, leaf.of(Page::VARIANTS.len()));
    let (page, heights) = (Page::VARIANTS[shown], BAND.y()..BAND.y() + BAND.h());
    page::draw_frame(painter, &text.get(&format!("page-{}", page.as_ref())));
    match page {
        Page::Match => draw_cards(painter, text, &the_match()),
        Page::Places => draw_cards(painter, text, &places()),
        Page::Controls => controls::draw(painter, words, heights),
        Page::Creatures => draw_cards(painter, text, &CreatureKind::ALL.map(creature)),
        Page::Bosses => draw_cards(painter, text, &BossKind::ALL.map(boss)),
        Page::Weapons => draw_cards(painter, text, &WeaponKind::ALL.map(weapon)),
        Page::Actives => entries::draw(painter, text, &items(true), heights),
        Page::Passives => entries::draw(painter, text, &items(false), heights),
    }
    draw_dots(painter, shown);
    painter.footer(&[words.hint(&[Button::Left, Button::Right], "hint-pages"), words.back()]);
}

/// The cards are windows on one glade, each a little further along it.
fn draw_cards(painter: &mut Painter, text: &Text, tableaux: &[Tableau]) {
    // Wider cards need fewer lines, which leaves more for the picture.
    let height = if tableaux.len() <= 3 { 156 } else { 128 };
    for (area, (figures, id)) in cards::side_by_side(tableaux.len(), BAND).zip(tableaux) {
        let along = 320 + (area.x() + area.w() / 2 - 320) / 2;
        let view = (sheets::BACKDROP, point(along, GROUND - height / 2));
        let card = Card::scenic(painter, area, height, view);
        let width: i32 = figures.iter().map(|figure| figure.area.w()).sum();
        let mut foot = card.middle() + point(-width / 2, height / 2 - 8);
        for &figure in figures {
            // Small things hover at a player's chest.
            let tall = figure.area.h();
            painter.sprite(figure, foot - point(0, tall.max(16 + tall / 2)));
            foot.x += figure.area.w();
        }
        card.explain(painter, text, id);
    }
}

/// One for each page, between the arrows that turn them.
fn draw_dots(painter: &mut Painter, shown: usize) {
    const PITCH: i32 = 12;
    let width = Page::VARIANTS.len() as i32 * PITCH;
    for page in 0..Page::VARIANTS.len() {
        let dot = Area::new(324 - width / 2 + page as i32 * PITCH, 307, 4, 4);
        match page == shown {
            true => painter.fill(dot.inflate(1, 1), YELLOW),
            false => painter.fill(dot, GREY),
        }
    }
    menu::draw_arrows(painter, None, Area::new(298 - width / 2, 299, width + 44, 22));
}
