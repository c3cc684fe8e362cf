//! The client's copy of how a player walks, against the rules themselves.

use super::rig::*;
use crate::play::predicted_player::PredictedPlayer;
use dice::Seed;
use std::collections::BTreeSet;

/// What bears on how the member walks.
fn gaits(member: &Member) -> Vec<String> {
    let items = member.slots.iter().flatten().filter_map(|held| match held.gear {
        Gear::Item(Item { kind, .. }) if !kind.is_active() || held.active_for > Ticks(0) => {
            Some(format!("{kind:?}"))
        }
        _ => None,
    });
    items.chain(matches!(member.life, Life::Creature(_)).then(|| "Creature".into())).collect()
}

/// Whether the step from one view to the next holds what no client can foresee.
fn is_unforeseeable(before: &Member, input: Input, after: &Member) -> bool {
    let has = |member, gait: &str| gaits(member).iter().any(|it| it == gait);
    before.body != after.body
        || !matches!(input.order, None | Some(Order::Use(_)))
        || (!has(before, "Mask") && has(after, "Mask"))
        || (has(before, "Lantern") && !has(after, "Lantern"))
}

/// Checks every step of every player in a match of bots, and tells with which gaits they walked.
fn check_match(name: &str) -> BTreeSet<String> {
    let (seed, mut met) = (Seed::new(name), BTreeSet::new());
    let settings = Settings {
        items: Frequency::Often,
        chests: Frequency::Often,
        size: Size::Small,
        grace: Ticks::from_seconds(150),
        return_as_creatures: true,
        ..Settings::new(4, 4, name)
    };
    let mut arena = Arena::new(&TUNING, &settings, &seed).unwrap();
    let seats = arena.seats().to_vec();
    let bot = |&seat| Bot::new(seat, Skill::Regular, &TUNING, &settings, &seed);
    let mut bots: Vec<_> = seats.iter().map(bot).collect();
    let mut views = Team::ALL.map(|team| arena.view(team));
    let (mut headings, mut hit_at) = ([Angle(0); 16], [Ticks(0); 16]);
    let mut dice = seed.dice("whims");

    while arena.outcome().is_none() && arena.now() < Ticks::from_seconds(300) {
        let act = |(bot, seat): (&mut Bot, &Seat)| {
            let input = bot.act(&views[seat.team.index()]);
            let whim = dice.chance(1).then(|| Order::Use(Slot::ALL[dice.index(3)]));
            Input { order: input.order.or(whim), ..input }
        };
        let inputs: Vec<_> = bots.iter_mut().zip(&seats).map(act).collect();
        arena.tick(&inputs);
        let next = Team::ALL.map(|team| arena.view(team));

        for (index, (seat, &input)) in seats.iter().zip(&inputs).enumerate() {
            let [old, new] = [&views, &next].map(|views| &views[seat.team.index()]);
            let [before, after] = [old, new].map(|view| &view.members[usize::from(seat.place)]);
            let body = old.bodies.iter().find(|body| Some(body.id) == before.body);
            let mut predicted_player = PredictedPlayer::new(before, body, headings[index], &TUNING);
            predicted_player.play(input, &old.chart, &TUNING);
            headings[index] = predicted_player.heading;

            let is_hit = |event: &Event| matches!(*event, Event::Hurt { who, .. } | Event::Blocked { who } if Some(who) == before.body);
            if new.events.iter().any(is_hit) {
                hit_at[index] = new.tick;
            }
            let may_be_thrown = new.tick - hit_at[index] <= Ticks(6);
            let is_attacking_creature = matches!(before.life, Life::Creature(_))
                && body.is_some_and(|it| matches!(it.action, Action::WindingUp | Action::Striking));
            if !may_be_thrown && !is_attacking_creature && !is_unforeseeable(before, input, after) {
                assert_eq!(predicted_player.at, after.at, "{before:?} {input:?} {after:?}");
                met.extend(gaits(after).into_iter().filter(|_| before.at != after.at));
            }
        }
        views = next;
    }
    met
}

#[test]
fn a_puppet_walks_as_the_rules_do_with_every_item_and_as_a_creature() {
    let mut unmet = vec!["Feather", "Boots", "Mask", "Lantern", "Spring", "Creature"];
    for number in 0..30 {
        let met = check_match(&format!("puppets {number}"));
        unmet.retain(|&gait| !met.contains(gait));
        if unmet.is_empty() {
            return;
        }
    }
    panic!("nobody walked with {unmet:?}");
}
