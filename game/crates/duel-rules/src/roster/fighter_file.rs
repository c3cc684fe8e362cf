//! `fighter.toml`.

use super::{
    effect_entry::EffectEntry,
    values::{Id, Label, Labels},
};
use crate::{Ability, Class, Effect, Fighter, Kind};
use serde::{Deserialize, de::IgnoredAny};
use std::path::Path;
use toml::Spanned;
use tuning_file::{AnyCase, Files, Mistake, Source, Within};

/// Format 2 added `kind`, `rest` and the effects that last.
const NEWEST_FORMAT: i64 = 2;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FighterFile {
    #[serde(rename = "format")]
    _format: IgnoredAny,
    name: Label<10>,
    title: Labels<24>,
    class: AnyCase<Class>,
    health: Within<1, 9999>,
    energy: Within<1, 999>,
    strength: Within<1, 999>,
    speed: Within<1, 200>,
    abilities: Spanned<Vec<AbilityEntry>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an ability, under [[abilities]]")]
struct AbilityEntry {
    id: Spanned<Id>,
    name: Labels<18>,
    kind: Option<Spanned<AnyCase<Kind>>>,
    cost: Spanned<Within<0, 999>>,
    rest: Option<Within<0, 9>>,
    effects: Spanned<Vec<Spanned<EffectEntry>>>,
}

pub(super) fn read(files: &dyn Files, id: Id, path: &Path) -> Result<Fighter, Mistake> {
    let source = Source::read_up_to(NEWEST_FORMAT, files, path)?;
    let file: FighterFile = source.parse()?;
    Ok(Fighter {
        id: id.0,
        name: file.name.0,
        title: file.title.into(),
        class: file.class.0,
        health: file.health.0,
        energy: file.energy.0,
        strength: file.strength.0,
        speed: file.speed.0,
        abilities: abilities(&source, file.abilities, file.energy.0)?,
    })
}

fn abilities(
    source: &Source,
    entries: Spanned<Vec<AbilityEntry>>,
    energy: u32,
) -> Result<[Ability; 4], Mistake> {
    let span = entries.span();
    let mistake = |cause: &str| source.mistake(span.clone(), cause);
    let mut abilities = Vec::new();
    for entry in entries.into_inner() {
        abilities.push(ability(source, entry, &abilities, energy)?);
    }
    let count = abilities.len();
    let abilities: [Ability; 4] = abilities
        .try_into()
        .map_err(|_| mistake(&format!("a fighter needs 4 abilities, and this has {count}")))?;
    match abilities.iter().filter(|it| it.kind().is_some_and(Kind::is_blow)).count() {
        0 => Err(mistake("a fighter needs an ability that deals damage, and is no stance")),
        4 => Err(mistake("a fighter needs a stance, or an ability that deals no damage")),
        _ => Ok(abilities),
    }
}

fn ability(
    source: &Source,
    entry: AbilityEntry,
    earlier: &[Ability],
    energy: u32,
) -> Result<Ability, Mistake> {
    let (Id(id), &Within(cost)) = (entry.id.get_ref(), entry.cost.get_ref());
    if let Some(twin) = earlier.iter().find(|other| other.id.eq_ignore_ascii_case(id)) {
        let cause = format!("an earlier ability already has the id `{}`", twin.id);
        return Err(source.mistake(entry.id.span(), cause));
    }
    if earlier.is_empty() && cost > 0 {
        let cause = "the first ability must cost 0, so that there is always a choice";
        return Err(source.mistake(entry.cost.span(), cause));
    }
    if cost > energy {
        let cause = format!("it costs {cost}, and the fighter never has more than {energy} energy");
        return Err(source.mistake(entry.cost.span(), cause));
    }

    let ability = Ability {
        id: id.clone(),
        name: entry.name.into(),
        named_kind: entry.kind.as_ref().map(|kind| kind.get_ref().0),
        rest: entry.rest.map_or(0, |rest| rest.0 as u8),
        cost,
        effects: effects(source, entry.effects)?,
    };
    match entry.kind {
        Some(kind) if kind.get_ref().0.is_blow() && !ability.is_attack() => {
            Err(source.mistake(kind.span(), "this kind is a blow, so it must deal damage"))
        }
        Some(kind) if kind.get_ref().0 == Kind::Support && ability.is_attack() => {
            Err(source.mistake(kind.span(), "a support cannot deal damage"))
        }
        _ => Ok(ability),
    }
}

fn effects(
    source: &Source,
    entries: Spanned<Vec<Spanned<EffectEntry>>>,
) -> Result<Vec<Effect>, Mistake> {
    let span = entries.span();
    let effect = |entry: Spanned<EffectEntry>| {
        let span = entry.span();
        entry.into_inner().into_effect().map_err(|cause| source.mistake(span, cause))
    };
    let effects: Vec<_> = entries.into_inner().into_iter().map(effect).collect::<Result<_, _>>()?;
    match effects[..] {
        // An act has one roll for damage, and one number on the screen.
        [Effect::Damage { .. }, Effect::Damage { .. }] => {
            Err(source.mistake(span, "an ability can deal damage only once"))
        }
        [_] | [_, _] => Ok(effects),
        _ => {
            let cause = format!("an ability needs 1 or 2 effects, and this has {}", effects.len());
            Err(source.mistake(span, cause))
        }
    }
}
