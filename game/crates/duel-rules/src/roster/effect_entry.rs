//! An effect as it is written in `fighter.toml`.

use crate::{Attribute, Effect};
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
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Damage,
    Heal,
    Energy,
    Raise,
    Lower,
}

impl EffectEntry {
    /// The effect, or else which fields its kind takes.
    pub fn into_effect(self) -> Result<Effect, &'static str> {
        let Self { kind: AnyCase(kind), power, finishing, attribute, amount } = self;
        match (kind, power, finishing, attribute, amount) {
            (Kind::Damage, Some(Within(power)), finishing, None, None) => {
                Ok(Effect::Damage { power, finishing: finishing.map_or(0, |within| within.0) })
            }
            (Kind::Heal, None, None, None, Some(Within(amount))) => Ok(Effect::Heal { amount }),
            (Kind::Energy, None, None, None, Some(Within(amount))) => Ok(Effect::Energy { amount }),
            (Kind::Raise, None, None, Some(AnyCase(attribute)), Some(Within(amount))) => {
                Ok(Effect::Raise { attribute, amount })
            }
            (Kind::Lower, None, None, Some(AnyCase(attribute)), Some(Within(amount))) => {
                Ok(Effect::Lower { attribute, amount })
            }
            (Kind::Damage, ..) => Err("this kind takes `power`, maybe `finishing`, and no more"),
            (Kind::Heal | Kind::Energy, ..) => Err("this kind takes `amount`, and no more"),
            (Kind::Raise | Kind::Lower, ..) => {
                Err("this kind takes `attribute` and `amount`, and no more")
            }
        }
    }
}
