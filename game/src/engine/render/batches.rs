//! Groups the overlay's quads by sheet, since each change of sheet costs a draw call.

use super::{picture::Quad, sheet::Sheet};
use crate::engine::geometry::Area;

/// Runs of quads from one sheet, each with the area that it covers.
pub struct Batch<'a> {
    pub sheet: Option<Sheet>,
    runs: Vec<(&'a [Quad], Area)>,
}

impl Batch<'_> {
    pub fn quads(&self) -> impl Iterator<Item = &Quad> {
        self.runs.iter().flat_map(|run| run.0)
    }
}

fn bounds(run: &[Quad]) -> Area {
    let corners =
        run.iter().flat_map(|quad| [quad.area.position, quad.area.position + quad.area.size]);
    let first = run[0].area.position;
    let (least, most) =
        corners.fold((first, first), |(least, most), at| (least.inf(&at), most.sup(&at)));
    Area { position: least, size: most - least }
}

/// A run joins an earlier batch of its sheet unless something drawn since lies under it, so the
/// picture stays the same.
pub fn batches(quads: &[Quad]) -> Vec<Batch<'_>> {
    let mut batches: Vec<Batch> = Vec::new();
    for run in quads.chunk_by(|one, next| one.sheet() == next.sheet()) {
        let (sheet, area) = (run[0].sheet(), bounds(run));
        let lies_under = |batch: &Batch| batch.runs.iter().any(|(_, below)| below.intersects(area));
        let lowest = batches.iter().rposition(lies_under).unwrap_or(0);
        match batches[lowest..].iter_mut().find(|batch| batch.sheet == sheet) {
            Some(batch) => batch.runs.push((run, area)),
            None => batches.push(Batch { sheet, runs: vec![(run, area)] }),
        }
    }
    batches
}

#[cfg(test)]
mod tests {
    use super::{batches, *};
    use crate::engine::{
        geometry::point,
        render::{
            palette::UNTINTED,
            sheet::{FONT, ICONS},
        },
    };
    use proptest::{prelude::*, test_runner::RngSeed};

    fn quad(sheet: usize, area: Area) -> Quad {
        Quad {
            frame: [None, Some(FONT), Some(ICONS)][sheet].map(|sheet| sheet.frame(0, 0)),
            area,
            color: UNTINTED,
        }
    }

    /// What lies on top at each pixel.
    fn picture<'a>(quads: impl Iterator<Item = &'a Quad>) -> Vec<Option<String>> {
        let mut pixels = vec![None; 16 * 16];
        for quad in quads {
            for (x, y) in (0..quad.area.w()).flat_map(|x| (0..quad.area.h()).map(move |y| (x, y))) {
                let at = quad.area.position + point(x, y);
                pixels[(at.y * 16 + at.x) as usize] = Some(format!("{quad:?}"));
            }
        }
        pixels
    }

    #[test]
    fn icons_and_words_side_by_side_take_one_batch_each() {
        let quads: Vec<_> =
            (0..10).map(|x| quad(1 + x as usize % 2, Area::new(x, 0, 1, 1))).collect();
        assert_eq!(batches(&quads).len(), 2);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn batching_never_changes_the_picture(
            drawn in prop::collection::vec((0..3usize, 0..12, 0..12, 0..5, 0..5), 0..30),
        ) {
            let quads: Vec<_> = drawn.into_iter().map(|(sheet, x, y, w, h)| quad(sheet, Area::new(x, y, w, h))).collect();
            prop_assert_eq!(picture(batches(&quads).iter().flat_map(Batch::quads)), picture(quads.iter()));
        }
    }
}
