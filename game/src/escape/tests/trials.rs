use super::stage::*;
use crate::{
    engine::text::Language,
    escape::{
        level::campaign::Campaign,
        pack::{Pack, TRIALS},
        run::{Run, course::Course},
        solver::{USUAL_BUDGET, Verdict, solve},
    },
};
use std::sync::Arc;

const LESSONS: usize = 6;
/// The kind of thing that each later room is about.
const SUBJECTS: [&str; 18] = [
    "portal",
    "guard",
    "crate",
    "flask",
    "crate",
    "locked_gate",
    "flask",
    "lever",
    "portal",
    "crate",
    "keg",
    "guard",
    "keg",
    "portal",
    "crate",
    "lever",
    "gate",
    "keg",
];

fn trials(runtime: &Runtime) -> Pack {
    Pack::open(&runtime.assets.data.resolve(TRIALS)).unwrap()
}

fn prove(theme: Theme) {
    let mut runtime = runtime();
    let pack = trials(&runtime);
    for index in (0..8).map(|room| theme as usize * 8 + room) {
        let campaign: Arc<Campaign> = loaded(pack.campaign(&runtime.assets, index)).into();
        let (level, name) = (&campaign.level_files[0], &pack.manifest.levels[index]);
        let search = |plan| solve(plan, USUAL_BUDGET, |_| true).unwrap().verdict;
        let Verdict::Solved(solution) = search(&level.plan) else {
            panic!("{name} was not solved")
        };
        assert_eq!(
            (level.theme, level.par, level.plan.is_a_puzzle()),
            (theme, Some(solution.steps), true),
            "{name}"
        );

        let mut without = level.plan.clone();
        if let Some(later) = index.checked_sub(LESSONS) {
            without.things.retain(|thing| thing.kind != SUBJECTS[later]);
            match search(&without) {
                Verdict::Solved(other) => assert_ne!(other.steps, solution.steps, "{name}"),
                other => assert_eq!(other, Verdict::Impossible, "{name}"),
            }
        }
        let course = Course::deal(&campaign, None, Difficulty::Normal).unwrap();
        let mut stage = Stage { run: Run::begin(&course, &mut runtime).unwrap(), runtime };
        stage.follow(&solution);
        runtime = stage.runtime;
    }
}

#[test]
fn each_trial_of_the_ruins_is_won_at_its_par_and_needs_its_subject() {
    prove(Theme::Ruins);
}

#[test]
fn each_trial_of_the_crypt_is_won_at_its_par_and_needs_its_subject() {
    prove(Theme::Crypt);
}

#[test]
fn each_trial_of_the_forge_is_won_at_its_par_and_needs_its_subject() {
    prove(Theme::Forge);
}

#[test]
fn there_are_24_trials_and_all_their_words_are_translated() {
    let runtime = runtime();
    let (pack, spanish) = (trials(&runtime), Text::of(&runtime.assets.data, Language::SPANISH));
    assert_eq!(pack.levels.len(), LESSONS + SUBJECTS.len());
    let mut words = vec![pack.manifest.title.clone(), pack.manifest.description.clone()];
    for level in (0..24).map(|index| loaded(pack.level(&runtime.assets, index))) {
        words.extend(
            level.plan.things.iter().filter_map(|it| Some(it.fields.get("text")?.as_str()?.into())),
        );
        words.push(level.title);
    }
    words.retain(|words| pack.manifest.translations.of(words, &spanish) == words);
    assert_eq!(words, [""; 0]);
}
