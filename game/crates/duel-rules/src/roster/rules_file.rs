//! `rules.toml`.

use crate::rules::Rules;
use serde::{Deserialize, de::IgnoredAny};
use std::path::Path;
use tuning_file::{Files, Mistake, Source, Within};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RulesFile {
    #[serde(rename = "format")]
    _format: IgnoredAny,
    /// It also bounds the length of a playout, and so the time that a search takes.
    last_round: Within<1, 200>,
    energy_per_round: Within<0, 999>,
    spread_percent: Within<0, 100>,

    least_percent: Within<1, 100>,
    most_percent: Within<100, 300>,
    most_shield: Within<0, 999>,
    most_magic: Within<0, 999>,

    warrior_shield: Within<0, 999>,
    mage_magic: Within<0, 999>,
    drain_percent: Within<0, 100>,
    archer_critical: Within<0, 100>,
    critical_percent: Within<100, 400>,
    percent_per_lead: Within<0, 5>,
    most_lead: Within<0, 200>,
    speed_fade: Within<0, 200>,
}

pub(super) fn read(files: &dyn Files, path: &Path) -> Result<Rules, Mistake> {
    let file: RulesFile = Source::read(files, path)?.parse()?;
    Ok(Rules {
        last_round: file.last_round.0,
        energy_per_round: file.energy_per_round.0,
        spread_percent: file.spread_percent.0,
        least_percent: file.least_percent.0,
        most_percent: file.most_percent.0,
        most_shield: file.most_shield.0,
        most_magic: file.most_magic.0,
        warrior_shield: file.warrior_shield.0,
        mage_magic: file.mage_magic.0,
        drain_percent: file.drain_percent.0,
        archer_critical: file.archer_critical.0,
        critical_percent: file.critical_percent.0,
        percent_per_lead: file.percent_per_lead.0,
        most_lead: file.most_lead.0,
        speed_fade: file.speed_fade.0,
    })
}
