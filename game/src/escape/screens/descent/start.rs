//! The ways that a run of the Descent begins.

use super::{
    playing::{Playing, Purpose},
    prelude::*,
};
use crate::{
    escape::{descent::options::DescentOptions, profile::archive::is_a_daily},
    ui::screens::saves,
};

/// Without a `seed`, on that of the command line if any. It asks first, if a run of its kind is saved.
pub fn new_run(seed: Option<Seed>, (hero, rank): (HeroKind, Rank)) -> Next {
    Next::run(move |cx| {
        let mode = cx.modes.get::<DescentMode>().clone();
        let (saves, seed) = (mode.saves(cx.profile), seed.or_else(|| mode.options.seed.clone()));
        let deal = async move |assets| {
            let options = DescentOptions { seed, hero, rank, ..mode.options };
            let (run, scenes) = options.deal_with_scenes(&assets).await?;
            Ok((run, Arc::new(Scenery::new(scenes, hero, &assets).await?), saves.await))
        };
        Ok(Next::load(deal, |(run, scenery, saves), cx| {
            let save =
                saves.into_iter().find(|save| is_a_daily(&save.recording) == is_a_daily(&run));
            // What the command line starts is saved beside the other runs, with no question.
            Ok(match save.filter(|_| !cx.is_starting) {
                Some(save) => saves::ask_to_replace(
                    &save.clone(),
                    move || begin_in(Some(scenery.clone()), run.clone(), Some(save.clone()), None),
                    cx.text,
                ),
                None => begin_in(Some(scenery), run, None, None),
            })
        }))
    })
}

/// A new run on the seed and terms of this one.
pub fn same_seed(run: &Recording) -> Choice {
    let (seed, terms) = (Seed::stored(&run.seed), (run.hero, run.rank));
    Choice::new("menu-same-seed", move || new_run(Some(seed.clone()), terms))
}

/// It is the same for everyone: the first hero, at rank 0.
pub fn daily(seed: Seed) -> Next {
    new_run(Some(seed), Default::default())
}

pub fn lesson(lesson: Lesson) -> Next {
    Next::load(
        async move |assets| Ok(lesson.deal(&assets).await?),
        move |run, _| Ok(begin(run, None, Some(lesson))),
    )
}

/// Plays on from where `run` stands. It is saved in the place of what is `replaced`.
pub fn begin(run: Recording, replaced: Option<Replay>, lesson: Option<Lesson>) -> Next {
    begin_in(None, run, replaced, lesson)
}

/// The same, with its `scenery` if that is loaded already.
fn begin_in(
    scenery: Option<Arc<Scenery>>,
    run: Recording,
    replaced: Option<Replay>,
    lesson: Option<Lesson>,
) -> Next {
    Next::run(move |cx| {
        let mode = cx.modes.get::<DescentMode>();
        let journal = mode.archive.journal(&mut cx.profile.writer);
        let own =
            lesson.map(|lesson| lesson.path(&cx.runtime.assets.data)).or(mode.options.room.clone());
        let load = async move |assets| {
            let scenery = match scenery {
                Some(loaded) => loaded,
                None => Arc::new(Scenery::load(&run, own.as_deref(), &assets).await?),
            };
            Ok((scenery, journal.await, run))
        };
        Ok(Next::load(load, move |(scenery, journal, run), cx| {
            let path = replaced.as_ref().map_or(Path::new(""), |save| &save.path);
            let presenter = resume(&run, scenery, path, cx)?;
            let mode = cx.modes.get::<DescentMode>();
            mode.runs_begun += 1;
            replaced
                .iter()
                .for_each(|save| mode.archive.take_over(save, run.started, &mut cx.profile.writer));
            let purpose = lesson.map_or(
                if mode.keeps_progress { Purpose::Run } else { Purpose::Trial },
                Purpose::Lesson,
            );
            // A lesson is too small for its enemies to hide by their rules, so it tells none.
            let met = if lesson.is_some() { BTreeSet::new() } else { journal.monsters };
            Ok(Next::title().then(Playing::open(presenter, purpose, met, cx)))
        }))
    })
}

/// Where `run` stands, or else at the start of its last floor. `save` is its file, for telling of that.
fn resume(
    run: &Recording,
    scenery: Arc<Scenery>,
    save: &Path,
    cx: &mut Context,
) -> Result<Presenter> {
    let depth = run.depth();
    let mut presenter = Presenter::at(run, depth, scenery.clone(), cx.runtime)?;
    if presenter.skip(&run.legs[depth].moves, cx.runtime) {
        return Ok(presenter);
    }
    let cause = "the saved moves do not replay, so the floor starts again";
    cx.profile.tell(Notice::new(Trouble::LevelRestarted, save, cause));
    Presenter::at(run, depth, scenery, cx.runtime)
}
