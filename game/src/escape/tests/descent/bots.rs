use super::*;
use crate::escape::descent::bot::{Style, Tool};

fn played(seed: u32, style: Style) -> Recording {
    let hero = HeroKind::VARIANTS[seed as usize % HeroKind::VARIANTS.len()];
    let mut run = Unseen::at(&dealt(&Seed::new("bots").numbered(seed), hero, Rank::default()), 0);
    run.finish(style, |_, _| {}).unwrap();
    run.recording
}

#[test]
fn thought_wins_more_runs() {
    let wins = |style| (1..=12).filter(|&seed| played(seed, style).end == Some(End::Won)).count();
    let [opening, striking, local, planner] =
        [Style::OpensAll, Style::StrikesAll, Style::Local, Style::Planner { without: None }]
            .map(wins);
    assert!(
        opening == 0 && striking <= 1 && local < planner && planner >= 10,
        "{striking} {local} {planner}"
    );
}

#[test]
fn a_run_of_the_planner_without_any_one_tool_ends_and_replays() {
    for (seed, &tool) in (1..).zip(Tool::VARIANTS) {
        let run = played(seed, Style::Planner { without: Some(tool) });
        assert!(run.end.is_some() && Unseen::replay(&run, |_| {}).1, "{tool}");
    }
}
