//! The card beside the list of replays, which shows how the selected one ended.

use super::Opened;
use crate::{
    duel,
    duel::{DuelAssets, view::marks},
    engine::{
        render::{
            palette::{CYAN, GREY, ORANGE, SILVER, WHITE, YELLOW},
            sheet::{Icon, Sheet},
        },
        storage::Notice,
        text::Text,
    },
    escape::{replay::Recording, rules::event::Outcome, run::Status, sheets},
    shell::{
        ending,
        ending::{DEFEAT, VICTORY},
        page,
        page::cards::Card,
        title,
    },
    ui::paint::{
        painter::{Area, Painter, Pen, Point, point},
        widgets::Skin,
    },
};
use duel_rules::Seat;

const PICTURE_HEIGHT: i32 = 100;
/// Where the endings' pictures leave room for the hero.
const HERO: Point = point(320, 126);
const VIEW_OF_HERO: Point = point(320, 106);
const SUNSET: (Sheet, Point) = (title::BACKDROP, point(400, 205));
/// Of a longer run, the last ones.
const DOORS: usize = 3;
const DOOR_PITCH: i32 = 64;

pub fn draw(
    painter: &mut Painter,
    text: &Text,
    selected: Option<&Result<Opened, Notice>>,
    assets: Option<&DuelAssets>,
) {
    match selected {
        Some(Ok(Opened::Escape(replay))) => draw_run(painter, text, &replay.recording),
        Some(Ok(Opened::Duel(duel))) => draw_duel(painter, text, duel, assets),
        Some(Err(notice)) => {
            let card = Card::plain(painter, page::SIDE_CARD, 40);
            painter.sprite_centered(Icon::Warning, card.middle());
            card.say(painter, (&text.get("replay-unreadable"), ORANGE), &notice.in_words(text));
        }
        None => Card::scenic(painter, page::SIDE_CARD, 150, title::GATE).explain(
            painter,
            text,
            "replays-none",
        ),
    }
}

pub fn draw_run(painter: &mut Painter, text: &Text, run: &Recording) {
    let (view, hero, color) = match run.status() {
        Status::Won => ((VICTORY, VIEW_OF_HERO), Some(sheets::hero_cheering(1)), YELLOW),
        Status::Lost(_) => ((DEFEAT, VIEW_OF_HERO), Some(sheets::hero_falling(u32::MAX)), ORANGE),
        _ => (title::GATE, None, CYAN),
    };
    let card = Card::scenic(painter, page::SIDE_CARD, PICTURE_HEIGHT, view);
    if let Some(hero) = hero {
        painter.sprite_centered(hero, card.middle() + HERO - VIEW_OF_HERO);
    }
    let [reached, difficulty, time] = super::facts(run, text);
    card.say(painter, (&reached, color), &format!("{difficulty}  ·  {time}"));
    let seed = ending::seed_line(painter, text, &run.seed, card.caption.w());
    painter.text(&seed, card.line(2), Pen::new(GREY).centered());

    let levels = run.legs.iter().zip(&run.setups);
    let shown = Vec::from_iter(levels.skip(run.legs.len().saturating_sub(DOORS)));
    let first = card.line(3) + point((1 - shown.len() as i32) * DOOR_PITCH / 2, 23);
    for (place, (leg, setup)) in (0..).zip(shown) {
        let (middle, is_cleared) =
            (first + point(place * DOOR_PITCH, 0), leg.outcome == Some(Outcome::Cleared));
        let door = sheets::DOORS.frame(if is_cleared { 3 } else { 0 }, setup.theme as u32);
        painter.sprite_centered(door, middle);
        let pen = Pen::new(if is_cleared { WHITE } else { SILVER }).centered();
        painter.text(&leg.ticks.on_a_stopwatch(), middle + point(0, 18), pen);
    }
}

fn draw_duel(
    painter: &mut Painter,
    text: &Text,
    duel: &duel::Recording,
    assets: Option<&DuelAssets>,
) {
    let card = Card::scenic(painter, page::SIDE_CARD, PICTURE_HEIGHT + 30, SUNSET);
    let name = |seat: Seat| duel.fighters[seat.index()].name.as_str().into();
    let outcome = duel.last_state().outcome;
    for (seat, x) in Seat::BOTH.into_iter().zip([-48, 48]) {
        let Some(assets) = assets else { break };
        let (middle, has_won) =
            (card.middle() + point(x, 0), outcome == Some(duel_rules::Outcome::Won(seat)));
        let frame = Area::new(middle.x - 27, middle.y - 27, 54, 54);
        painter.panel(if has_won { Skin::Selection } else { Skin::Slot }, frame);
        let portrait = assets.look_of(&duel.fighters[seat.index()]).portrait;
        painter.sprite_centered(portrait.frame(0, 0), middle);
        if has_won {
            painter.sprite_centered(Icon::Trophy, middle - point(0, 36));
        }
    }
    painter.sprite_centered(Icon::Attack, card.middle());
    let heading = match outcome {
        Some(duel_rules::Outcome::Won(seat)) => text.with("duel-won", [("name", name(seat))]),
        Some(duel_rules::Outcome::Draw) => text.get("duel-draw"),
        None => text.get("menu-duel"),
    };
    let [one, two] = Seat::BOTH.map(name);
    let rivals = text.with("replay-of-duel", [("one", one), ("two", two)]);
    card.say(painter, (&heading, YELLOW), &painter.font.shorten(&rivals, card.caption.w()));
    let stage = painter.font.shorten(marks::say(&duel.stage.name, text), card.caption.w());
    painter.text(&stage, card.line(2), Pen::new(SILVER).centered());
    let rounds = text.count("replay-rounds", duel.rounds.len() as u32);
    painter.text(&rounds, card.line(3), Pen::new(GREY).centered());
}
