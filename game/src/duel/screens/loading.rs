//! What Duel's screens wait for before they open.

use super::DuelMode;
use crate::duel::{prelude::*, records::Records, scripts::stage_scene::StageScene};
use std::sync::Arc;

type Onward = Result<Next, Notice>;

/// They are read for the first screen that needs them, and the mode keeps them for the others.
pub fn with_assets(go_on: impl FnOnce(Arc<DuelAssets>, &mut Context) -> Onward + 'static) -> Next {
    Next::run(|cx| {
        if let Some(own) = cx.modes.get::<DuelMode>().assets.clone() {
            return go_on(own, cx);
        }
        let load = async |assets: Assets| Ok(DuelAssets::load(&assets).await?);
        Ok(Next::load(load, |own, cx| {
            let own = cx.modes.get::<DuelMode>().assets.insert(own.into()).clone();
            go_on(own, cx)
        }))
    })
}

pub fn with_records(go_on: impl FnOnce(Arc<DuelAssets>, Records) -> Next + 'static) -> Next {
    with_assets(|own, cx| {
        let records = Records::read(cx.profile);
        Ok(Next::load(async |_| Ok(records.await), |records, _| Ok(go_on(own, records))))
    })
}

pub fn with_the_hall(
    go_on: impl FnOnce(Arc<DuelAssets>, StageScene, &mut Context) -> Onward + 'static,
) -> Next {
    with_assets(|own, _| {
        let load = async |assets: Assets| Ok(StageScene::load(&assets, HALL).await?);
        Ok(Next::load(load, |hall, cx| go_on(own, StageScene::open(hall, cx.runtime), cx)))
    })
}
