//! An effect as it is written in `fighter.toml`.

use crate::{Attribute, Effect, Slot};
use serde::Deserialize;
use tuning_file::{AnyCase, Within};

/// The fields of every kind in one struct: a tagged enum would lose their lines.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = r#"an effect, as in { kind = "heal", amount = 50 }"#)]
pub(super) struct EffectEntry {
    kind: AnyCase<Kind>,
    power: Option<Within<1, 500>>,
    finishing: Option<Within<0, 500>>,
    attribute: Option<AnyCase<Attribute>>,
    amount: Option<Within<1, 999>>,
    rounds: Option<Within<1, 9>>,
    /// Not the first, so that there is always a choice.
    ability: Option<Within<2, 4>>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Damage,
    Heal,
    Energy,
    Raise,
    Lower,
    Poison,
    Burn,
    Chill,
    Seal,
}

impl EffectEntry {
    /// The effect, or else which fields its kind takes.
    pub fn into_effect(self) -> Result<Effect, &'static str> {
        let Self { kind: AnyCase(kind), power, finishing, attribute, amount, rounds, ability } =
            self;
        let given = [
            power.is_some(),
            finishing.is_some(),
            attribute.is_some(),
            amount.is_some(),
            rounds.is_some(),
            ability.is_some(),
        ];
        let (count, fields) = match kind {
            Kind::Damage => (
                1 + usize::from(finishing.is_some()),
                "this kind takes `power`, maybe `finishing`, and no more",
            ),
            Kind::Heal | Kind::Energy => (1, "this kind takes `amount`, and no more"),
            Kind::Raise | Kind::Lower => {
                (2, "this kind takes `attribute` and `amount`, and no more")
            }
            Kind::Poison | Kind::Burn => (2, "this kind takes `amount` and `rounds`, and no more"),
            Kind::Chill => (1, "this kind takes `rounds`, and no more"),
            Kind::Seal => (2, "this kind takes `ability` and `rounds`, and no more"),
        };
        let (amount, rounds) = (amount.map(|it| it.0), rounds.map(|it| it.0 as u8));
        let effect = || {
            Some(match kind {
                Kind::Damage => {
                    Effect::Damage { power: power?.0, finishing: finishing.map_or(0, |it| it.0) }
                }
                Kind::Heal => Effect::Heal { amount: amount? },
                Kind::Energy => Effect::Energy { amount: amount? },
                Kind::Raise => Effect::Raise { attribute: attribute?.0, amount: amount? },
                Kind::Lower => Effect::Lower { attribute: attribute?.0, amount: amount? },
                Kind::Poison => Effect::Poison { amount: amount?, rounds: rounds? },
                Kind::Burn => Effect::Burn { amount: amount?, rounds: rounds? },
                Kind::Chill => Effect::Chill { rounds: rounds? },
                Kind::Seal => {
                    Effect::Seal { slot: Slot::from_number(ability?.0 as usize)?, rounds: rounds? }
                }
            })
        };
        effect().filter(|_| given.into_iter().filter(|&it| it).count() == count).ok_or(fields)
    }
}
