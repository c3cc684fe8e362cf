//! `stage.toml`.

use super::values::{Id, Labels};
use crate::{Condition, Stage};
use serde::{Deserialize, de::IgnoredAny};
use std::path::Path;
use tuning_file::{AnyCase, Files, Mistake, Source, Within};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StageFile {
    #[serde(rename = "format")]
    _format: IgnoredAny,
    name: Labels<24>,
    condition: AnyCase<Condition>,
    amount: Within<1, 100>,
    /// At least 1, so that there is a round in which to announce the condition.
    pause: Within<1, 20>,
    lasts: Within<1, 20>,
}

pub(super) fn read(files: &dyn Files, id: Id, path: &Path) -> Result<Stage, Mistake> {
    let file: StageFile = Source::read(files, path)?.parse()?;
    Ok(Stage {
        id: id.0,
        name: file.name.into(),
        condition: file.condition.0,
        amount: file.amount.0,
        pause: file.pause.0,
        lasts: file.lasts.0,
    })
}
