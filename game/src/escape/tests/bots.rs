use super::stage::{INTERACT, OPEN_ROOM, Stage, UP, enemy, flask, runtime, weapon};
use crate::escape::{
    bot::{Bot, BotKind},
    rules::prelude::*,
    run::{Run, course::Course, report::Report},
    tests::stage::course,
};

/// The ticks in which the bot presses something, counted from 0, and what.
fn presses(kind: BotKind, content: Content, ticks: u32) -> Vec<(u32, Action)> {
    let (mut stage, mut bot) = (Stage::new(OPEN_ROOM, &[content]), Bot::new(kind));
    let presses = (0..ticks).filter_map(|tick| {
        let press = bot.press(&stage.run, &stage.runtime);
        stage.run.tick(&mut stage.runtime, press).unwrap();
        Some((tick, press?))
    });
    presses.collect()
}

#[test]
fn the_swift_bot_acts_at_once() {
    assert_eq!(presses(BotKind::Swift, Content::Bomb, 100), [(0, INTERACT), (1, UP)]);
}

#[test]
fn the_paced_bot_needs_15_ticks_for_anything_new_and_thinks_for_30_at_a_chest() {
    assert_eq!(presses(BotKind::Paced, Content::Bomb, 100), [(45, INTERACT), (61, UP)]);
}

#[test]
fn a_bot_does_the_same_whatever_a_closed_chest_holds() {
    for content in [Content::Key, enemy(22, 4), flask(Effect::Poison, 5), weapon(Model::Hammer, 6)]
    {
        assert_eq!(presses(BotKind::Paced, content, 46), [(45, INTERACT)]);
    }
}

#[test]
fn both_bots_win_nearly_every_run_on_normal() {
    let mut runtime = runtime();
    for kind in [BotKind::Swift, BotKind::Paced] {
        let wins = (0..20).filter(|seed: &u32| {
            let course = course(&runtime, None, &seed.to_string(), Difficulty::Normal);
            let mut run = Run::begin(&course, &mut runtime).unwrap();
            Bot::new(kind).play(&mut run, &mut runtime).unwrap().is_none()
        });
        assert!(wins.count() >= 19, "{kind}");
    }
}

#[test]
fn a_run_is_the_same_whether_or_not_it_is_animated() {
    let final_report = |begin: fn(&Course, &mut Runtime) -> Result<Run>| {
        let mut runtime = runtime();
        let mut run =
            begin(&course(&runtime, None, "twice", Difficulty::Hard), &mut runtime).unwrap();
        Bot::new(BotKind::Paced).play(&mut run, &mut runtime).unwrap();
        format!("{:?}", Report::of(&run, &runtime, true))
    };
    assert_eq!(final_report(Run::begin), final_report(Run::watch));
}
