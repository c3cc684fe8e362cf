//! The ways that a run begins.

use super::{playing::Playing, prelude::*, saves::Save};
use crate::ui::screens::saves;

#[derive(Clone)]
pub enum Start {
    /// The levels that the game was started with. Without a seed, that of the command line if any.
    Main(Option<Seed>),
    Custom(PathBuf),
    /// The level of this index.
    InPack(Arc<Pack>, usize),
    /// That run's levels and difficulty, with a new seed.
    Again(Arc<Dealt>),
    SameSeed(Arc<Dealt>),
    Race(Replay),
    Continue(Replay),
}

/// A run that is about to begin, or has.
pub struct Dealt {
    course: Course,
    /// With no play in it: it says which levels these are, and whether the run counts.
    pub heading: Recording,
    /// With the index of the run's first level.
    pub pack: Option<(Arc<Pack>, usize)>,
    /// The friend who is raced.
    rival: Option<Replay>,
}

impl Dealt {
    /// To a run on the same seed, if these are the three rooms, which everybody has.
    pub fn link(&self) -> Option<WebLink> {
        let (seed, difficulty) =
            (self.course.seed.to_string(), self.heading.difficulty.to_string());
        self.heading
            .custom
            .is_none()
            .then(|| WebLink::new([("seed", &*seed), ("difficulty", &*difficulty)]))
    }

    /// On the levels of an `earlier` run.
    fn like(course: Course, earlier: &Recording, ranked: bool, rival: Option<Replay>) -> Self {
        let Recording { custom, is_bonus, pack, edition, .. } = earlier.clone();
        let heading =
            Recording { custom, is_bonus, pack, edition, ranked, ..Recording::of(&course) };
        Self { course, heading, pack: None, rival }
    }

    async fn on(
        custom: Option<&Path>,
        seed: Option<Seed>,
        difficulty: Difficulty,
        mode: &EscapeMode,
    ) -> Result<Self> {
        let first = custom.or(mode.options.first_level.as_deref());
        let campaign = mode.library.campaign(first).await?;
        let edition = Some(digest::edition(&campaign));
        let options = RunOptions {
            seed: seed.or_else(|| mode.options.seed.clone()),
            difficulty,
            ..mode.options.clone()
        };
        let course = options.deal(campaign)?;
        let heading = Recording {
            custom: first.and_then(Path::file_name).map(|name| name.to_string_lossy().into()),
            is_bonus: first.is_some_and(|path| mode.library.is_bonus(path)),
            edition,
            ranked: mode.keeps_progress,
            ..Recording::of(&course)
        };
        Ok(Self { course, heading, pack: None, rival: None })
    }

    async fn in_pack(
        pack: &Arc<Pack>,
        index: usize,
        difficulty: Difficulty,
        mode: &EscapeMode,
    ) -> Result<Self> {
        let campaign = Arc::new(mode.library.campaign_in(pack, index).await?);
        // A puzzle has its medal, and the same rules for everyone.
        let is_a_puzzle = campaign.level_files.iter().all(|level| level.plan.is_a_puzzle());
        let difficulty = if is_a_puzzle { Difficulty::Normal } else { difficulty };
        let course = Course::deal(&campaign, mode.options.seed.clone(), difficulty)
            .map_err(|error| pack.folder.as_known(error))?;
        let heading = Recording {
            custom: Some(pack.manifest.levels[index].clone()),
            pack: Some(pack.manifest.key()),
            edition: Some(digest::edition(&campaign)),
            ranked: mode.keeps_progress && !is_a_puzzle,
            ..Recording::of(&course)
        };
        Ok(Self { course, heading, pack: Some((pack.clone(), index)), rival: None })
    }
}

impl Start {
    /// Asks first, if that way to play has a save.
    pub fn go(self) -> Next {
        self.deal_and_begin(None)
    }

    /// The run is saved in the place of `save`.
    pub fn replace(self, save: Replay) -> Next {
        self.deal_and_begin(Some(save))
    }

    fn deal_and_begin(self, replaced: Option<Replay>) -> Next {
        Next::run(|cx| {
            let mode = cx.modes.get::<EscapeMode>().clone();
            let (start, saves) = (self.clone(), mode.saves(cx.profile));
            let deal = async move |_| Ok((start.deal(&mode).await?, saves.await));
            Ok(Next::load(deal, |(dealt, saves), cx| {
                let way = WayToPlay::of(&dealt.heading);
                let save = saves.into_iter().find(|save| WayToPlay::of(&save.recording) == way);
                // What the command line starts is saved beside the other runs, with no question.
                Ok(match save.filter(|_| replaced.is_none() && !cx.is_starting) {
                    Some(save) => saves::ask_to_replace(
                        &Save::new(save.clone(), &cx.modes.get::<EscapeMode>().library),
                        move || self.clone().replace(save.clone()),
                        cx.text,
                    ),
                    None => self.find_ghost(dealt, replaced, cx),
                })
            }))
        })
    }

    async fn deal(&self, mode: &EscapeMode) -> Result<Dealt> {
        let (library, difficulty) = (&mode.library, mode.options.difficulty);
        match self {
            Self::Main(seed) => {
                let is_daily = seed.as_ref().and_then(day_of_seed).is_some();
                let difficulty = if is_daily { Difficulty::Normal } else { difficulty };
                Dealt::on(None, seed.clone(), difficulty, mode).await
            }
            Self::Custom(path) => Dealt::on(Some(path), None, difficulty, mode).await,
            Self::InPack(pack, index) => Dealt::in_pack(pack, *index, difficulty, mode).await,
            Self::Again(last) if let Some((pack, index)) = &last.pack => {
                Dealt::in_pack(pack, *index, last.heading.difficulty, mode).await
            }
            Self::Again(last) => {
                let mut first = None;
                if let (Some(name), None) = (&last.heading.custom, &mode.options.first_level) {
                    let gone = Error::file(name, "this level is not in your levels folder");
                    first = Some(library.first_level_of(&last.heading).await.ok_or(gone)?);
                }
                Dealt::on(first.as_deref(), None, last.heading.difficulty, mode).await
            }
            Self::SameSeed(last) => {
                let Dealt { course, heading, pack, rival } = &**last;
                Ok(Dealt {
                    pack: pack.clone(),
                    ..Dealt::like(course.clone(), heading, heading.ranked, rival.clone())
                })
            }
            Self::Race(replay) => {
                let (run, rival) = (&*replay.recording, Some(replay.clone()));
                let first = library.first_level_of(run).await;
                let todays = Dealt::on(first.as_deref(), Some(run.seed()), run.difficulty, mode);
                // A race counts for the records only if today's game would deal the very same.
                Ok(match todays.await {
                    Ok(dealt) if dealt.heading.course() == run.course() => Dealt { rival, ..dealt },
                    _ => {
                        let (course, pack) = library.course_of(replay).await?;
                        Dealt { pack, ..Dealt::like(course, run, false, rival) }
                    }
                })
            }
            Self::Continue(save) => {
                let heading = Recording { legs: Vec::new(), ..(*save.recording).clone() };
                let (course, pack) = library.course_of(save).await?;
                Ok(Dealt { course, heading, pack, rival: None })
            }
        }
    }

    /// The rival's, or else that of the player's best run here.
    fn find_ghost(self, dealt: Dealt, replaced: Option<Replay>, cx: &mut Context) -> Next {
        let is_wanted = dealt.rival.is_none() && dealt.heading.ranked && cx.profile.settings.ghost;
        let archive = &cx.modes.get::<EscapeMode>().archive;
        let best =
            is_wanted.then(|| archive.best_replay(dealt.heading.course(), &mut cx.profile.writer));
        let best = async |_| Ok(if let Some(best) = best { best.await } else { None });
        Next::load(best, move |best, cx| {
            let ghost = match &dealt.rival {
                Some(rival) => Some(Ghost::of(rival, &dealt.course, cx.runtime)?),
                // Nobody asked for this one, so trouble with it only leaves it out.
                None => best.and_then(|best| Ghost::of(&best, &dealt.course, cx.runtime).ok()),
            };
            let run = self.begin(&dealt.course, cx)?;
            let mode = cx.modes.get::<EscapeMode>();
            mode.runs_begun += 1;
            replaced.iter().for_each(|save| {
                mode.archive.take_over(save, dealt.heading.started, &mut cx.profile.writer)
            });
            Ok(Next::title().then(Playing::open(run, ghost, dealt.into(), cx)))
        })
    }

    fn begin(self, course: &Course, cx: &mut Context) -> Result<Run> {
        let Self::Continue(save) = self else { return Run::watch(course, cx.runtime) };
        let (run, is_where_it_was_left) = save.recording.resume(course, cx.runtime)?;
        if !is_where_it_was_left {
            let cause = "the saved actions do not replay, so the level starts again";
            cx.profile.tell(Notice::new(Trouble::LevelRestarted, &save.path, cause));
        }
        Ok(run)
    }
}
