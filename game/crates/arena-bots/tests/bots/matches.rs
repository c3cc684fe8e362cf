use crate::stage::*;
use arena_bots::{Match, Skill, Tournament};
use arena_rules::*;
use dice::Seed;

fn game(bots: &[Option<Skill>], dice: &str) -> Match {
    Match::new(&TUNING, &Settings::new(2, 2, "map"), bots, &Seed::new(dice)).unwrap()
}

#[test]
fn the_same_seed_gives_the_same_match_and_another_seed_another() {
    let after_a_minute = |dice| {
        let mut game = game(&[Some(Skill::Regular); 4], dice);
        (0..3600).for_each(|_| game.tick(&[]));
        [Team::Sun, Team::Moon].map(|team| game.view(team).clone())
    };
    assert!(after_a_minute("one") == after_a_minute("one"));
    assert!(after_a_minute("one") != after_a_minute("two"));
}

#[test]
fn a_team_gets_a_view_every_second_tick() {
    let bot = Some(Skill::Novice);
    let mut game = game(&[None, bot, bot, bot], "views");
    let tick = |game: &mut Match| {
        game.tick(&[]);
        [Team::Sun, Team::Moon].map(|team| game.view(team).tick.0)
    };
    assert_eq!([(); 3].map(|()| tick(&mut game)), [[0, 0], [2, 2], [2, 2]]);
}

#[test]
fn inputs_move_people_and_never_bots() {
    let stride = Some(Stride { direction: Angle(0), pace: 255 });
    let places = |seat| {
        let mut game = game(&[None, Some(Skill::Regular)], "inputs");
        (0..20).for_each(|_| game.tick(&[(seat, Input { stride, ..Input::default() })]));
        game.view(Team::Sun).members.iter().map(|member| member.at).collect::<Vec<_>>()
    };
    let nobody = Seat { team: Team::Star, place: 9 };
    assert!(places(BOT)[0].x > places(nobody)[0].x + CELL / 2);
    assert_eq!(places(MATE), places(nobody));
}

#[test]
fn bad_settings_are_refused_by_a_match_and_by_a_tournament() {
    let (settings, seed) = (Settings::new(1, 3, ""), Seed::new(""));
    assert!(Match::new(&TUNING, &settings, &[], &seed).is_err());
    assert!(
        Tournament { settings, skills: vec![], seed, draws_weapons: false }
            .play(&TUNING, 1)
            .is_err()
    );
}

#[test]
fn a_tournament_counts_each_match_once_and_repeats_exactly_in_any_order() {
    let settings = Settings { size: Size::Small, ..Settings::new(2, 1, "") };
    let skills = vec![Skill::Novice, Skill::Veteran];
    let tournament = Tournament { settings, skills, seed: Seed::new("count"), draws_weapons: true };
    let summary = crate::stage::summary(&tournament, 1..=3);
    assert_eq!(summary.games, 3);
    for rates in [&summary.win_rates.starting_weapons, &summary.win_rates.weapons] {
        let (seats, wins) =
            rates.values().fold((0, 0), |sum, rate| (sum.0 + rate.seats, sum.1 + rate.wins));
        assert_eq!((seats, wins), (6, summary.wins.iter().sum()));
    }
    assert!(summary.win_rates.starting_weapons["sword"].seats < 6, "the weapons are drawn");
    assert_eq!(summary.wins.iter().sum::<u32>(), summary.by_boss + summary.by_elimination);
    assert_eq!(summary.by_boss + summary.by_elimination + summary.draws + summary.unfinished, 3);
    assert!((1..=summary.longest_ticks).contains(&summary.median_ticks));
    assert_eq!(crate::stage::summary(&tournament, (1..=3).rev()), summary);
}

#[test]
fn a_tournament_of_no_matches_lists_everything_as_unused() {
    let (settings, seed) = (Settings::new(2, 1, ""), Seed::new(""));
    let tournament = Tournament { settings, skills: vec![], seed, draws_weapons: false };
    let used = tournament.summary(&[]).used;
    assert_eq!(
        [used.weapons.len(), used.items.len(), used.structures.len()],
        [6, ItemKind::ALL.len(), 3]
    );
    assert_eq!([used.weapons["bow"], used.items["lens"], used.structures["smithy"]], [0; 3]);
}

#[test]
fn a_skill_is_read_in_any_case_and_a_wrong_one_lists_the_choices() {
    for skill in Skill::ALL {
        assert_eq!(format!(" {}\r\n", skill.to_string().to_uppercase()).parse(), Ok(skill));
    }
    let error = "master".parse::<Skill>().unwrap_err().to_string();
    assert_eq!(error, "\"master\" is not a skill; choose novice, regular or veteran");
}
