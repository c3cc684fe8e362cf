//! What is said of each thing that can be pointed at.

use super::Target;
use crate::escape::descent::{
    prelude::*,
    run::{FloorView, Square},
};

/// A heading, and the lines under it.
pub type Words = (String, String);

fn titled(id: &str, count: u32, text: &Text) -> Words {
    (text.count(id, count), text.count(&format!("{id}-about"), count))
}

pub fn of_a_boon(boon: Boon, tuning: &DescentTuning, text: &Text) -> Words {
    titled(&format!("boon-{boon}"), tuning.boons.get(&boon).copied().unwrap_or(0), text)
}

/// Its rule is told once it has been met.
pub fn of_a_species(species: Species, is_met: bool, text: &Text) -> Words {
    (
        text.get(&format!("monster-{species}")),
        text.get(&if is_met { format!("monster-{species}-about") } else { "monster-unmet".into() }),
    )
}

fn of_a_flask(flask: FlaskKind, gear: &Gear, text: &Text) -> Words {
    titled(&format!("carried-{flask}"), gear.strength_of(flask), text)
}

fn of_a_weapon(WeaponStats { model, bonus }: WeaponStats, text: &Text) -> Words {
    (text.count(&format!("weapon-{model}"), bonus), text.get(&format!("shape-{model}")))
}

fn cost(id: &str, fighter: Fighter, is_asleep: bool, view: &FloorView, text: &Text) -> String {
    let Forecast { blows, health, torch } = fighter.forecast(is_asleep, view.hero, &view.gear);
    text.with(id, [("blows", blows.into()), ("health", health.into()), ("torch", torch.into())])
}

/// For all but a cell.
pub fn of_a_target(
    target: Target,
    view: &FloorView,
    met: &BTreeSet<Species>,
    text: &Text,
) -> Option<Words> {
    let FloorView { hero, gear, hidden, .. } = view;
    Some(match target {
        Target::Cell(_) | Target::Menu => return None,
        Target::Health => (
            text.with(
                "about-health",
                [("health", hero.health.into()), ("most", hero.max_health.into())],
            ),
            text.get("about-health-about"),
        ),
        Target::Torch => {
            let numbers = [
                ("blow", gear.blow_torch(hero).into()),
                ("smash", gear.smash_torch().into()),
                ("dark", gear.dark_wound().into()),
            ];
            (text.count("about-torch", gear.torch), text.with("about-torch-about", numbers))
        }
        Target::Weapon => {
            let (name, shape) = of_a_weapon(hero.weapon?, text);
            let to_come = gear.next_level().saturating_sub(gear.kept.experience);
            (
                format!("{}  ·  {name}", text.count("bar-attack", gear.attack(hero))),
                format!("{shape} {}", text.count("about-experience", to_come)),
            )
        }
        Target::Flask(place) => gear
            .kept
            .flasks
            .get(place)
            .map_or_else(|| titled("about-belt", 0, text), |&flask| of_a_flask(flask, gear, text)),
        Target::Pencil => titled("about-pencil", 0, text),
        Target::Keys => (
            text.count("about-keys", hidden.keys),
            text.count("about-keys-about", view.trail.map_or(0, |trail| trail.steps)),
        ),
        Target::Loot => titled("about-loot", hidden.loot, text),
        Target::Bombs => titled(
            "about-bombs",
            (hero.max_health * gear.tuning.rules.bomb_wound_percent).div_ceil(100),
            text,
        ),
        Target::Kind(species) => {
            let ((name, rule), foe) = (
                of_a_species(species, met.contains(&species), text),
                hidden.enemies[species as usize].1,
            );
            let numbers = text
                .with("about-kind", [("danger", foe.attack.into()), ("health", foe.health.into())]);
            (
                name,
                format!(
                    "{numbers} {rule} {}",
                    cost("cost-asleep", Fighter::new(foe), true, view, text)
                ),
            )
        }
        Target::Boon(boon) => of_a_boon(boon, &gear.tuning, text),
    })
}

/// One line, and its colour.
pub fn of_a_cell(cell: Cell, view: &FloorView, text: &Text) -> (String, Color) {
    let joined = |(name, about): Words| (format!("{name}: {about}"), CYAN);
    match view.squares[cell] {
        _ if view.would_a_touch_kill(cell) => (text.get("cell-fatal"), ORANGE),
        Square::Enemy(fighter) => {
            let is_deadly =
                fighter.forecast(false, view.hero, &view.gear).health >= view.hero.health;
            let name = text.get(&format!("monster-{}", fighter.foe.species));
            (
                format!("{name}: {}", cost("cost-awake", fighter, false, view, text)),
                if is_deadly { ORANGE } else { WHITE },
            )
        }
        Square::Chest { .. } if !view.reached().has_a_side_of(cell) => {
            (text.get("cell-out-of-reach"), SILVER)
        }
        Square::Chest { shown: Some(_), .. } => (text.get("cell-shown"), CYAN),
        Square::Chest { .. }
            if view.gear.is_dark() && view.gear.uses_left(Boon::NightEyes) == 0 =>
        {
            (text.count("cell-dark", view.gear.dark_wound()), ORANGE)
        }
        Square::Chest { has_no_enemy: true, .. } => (text.get("cell-no-enemy"), SILVER),
        Square::Chest { .. } if view.may_be_the_next_key(cell) => (text.get("cell-trail"), YELLOW),
        Square::Chest { .. } | Square::Solid => (String::new(), SILVER),
        Square::LitBomb => (text.get("cell-lit-bomb"), ORANGE),
        Square::Weapon(weapon) => joined(of_a_weapon(weapon, text)),
        Square::Flask(flask) => joined(of_a_flask(flask, &view.gear, text)),
        Square::Door => match view.keys_needed().saturating_sub(view.hero.keys) {
            0 => (text.get("cell-door"), LIME),
            missing => (text.count("door-missing", missing), SILVER),
        },
        Square::Open | Square::Key => match view.rune_in(cell) {
            Some(Reading::Legible { danger: 0, bombs: 0, .. }) => (String::new(), SILVER),
            Some(Reading::Legible { danger, bombs, .. }) => (
                text.with("cell-rune", [("danger", danger.into()), ("bombs", bombs.into())]),
                SILVER,
            ),
            Some(Reading::Blotted) => (text.get("cell-blotted"), SILVER),
            None => (text.get("cell-unlit"), SILVER),
        },
    }
}
