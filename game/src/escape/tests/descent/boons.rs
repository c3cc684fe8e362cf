//! Each boon, and each hardship that changes a rule.

use super::*;
use Boon::*;

const ONE_ENEMY: &[&str] = &["#D#", "#9#", "#@#", "###"];
const EMPTY: &[&str] = &["#D#", "#@#", "###"];

fn amount(boon: Boon) -> u32 {
    FROZEN.numbers.boons[&boon]
}

fn shown(run: &Unseen) -> Vec<i32> {
    run.view()
        .chests()
        .filter(|cell| matches!(run.square(cell.x, cell.y), Square::Chest { shown: Some(_), .. }))
        .map(|cell| cell.x)
        .collect()
}

#[test]
fn boons_of_sight_show_the_nearest_chests_of_their_kind() {
    let rows = ["#D###########", "#@12b3fbkbb4#", "#############"];
    assert_eq!(
        [DowsingRod, PowderNose, SecondSight].map(|boon| shown(&with(boon, &rows))),
        [vec![6, 8], vec![4, 7, 9], vec![2, 3]]
    );
}

#[test]
fn touching_a_shown_chest_burns_no_torch() {
    assert_eq!(
        with(SecondSight, ONE_ENEMY).after("strike 1 1,strike 1 1").health_and_torch(),
        (16, 19)
    );
}

#[test]
fn second_sight_reads_the_rune_under_an_enemy() {
    let rows = ["#D#####", "#@9c39#", "#######"];
    assert_eq!(
        [SecondSight, Hearth].map(|boon| with(boon, &rows).after("open 2 1").rune(2, 1).is_some()),
        [true, false]
    );
}

#[test]
fn an_echo_shows_the_next_of_a_woken_kind() {
    assert_eq!(shown(&with(Echo, &["#D#####", "#@9c99#", "#######"]).after("open 2 1")), [4]);
}

#[test]
fn the_wanted_poster_shows_the_keeper_and_adds_to_blows_at_it() {
    let run = changed(ONE_ENEMY, |entry, plan| {
        entry.kept.boons.push(WantedPoster);
        each_foe(plan, |foe| (foe.species, foe.spoil) = (Species::Keeper, Some(Spoil::Key)));
    });
    assert_eq!(shown(&run), [1]);
    assert_eq!(run.after("strike 1 1").enemys_health(1, 1), Some(32 - amount(WantedPoster)));
}

#[test]
fn the_census_counts_enemies_and_pays_for_the_last_of_a_kind() {
    let run = with(Census, &["#D###", "#2@3#", "#####"]);
    assert_eq!(
        run.view().rune_in(Cell::new(2, 1)),
        Some(Reading::Legible { danger: 5, bombs: 0, enemies: Some(2) })
    );
    assert_eq!(run.after("strike 1 1,strike 3 1").health_and_torch().1, 18 + amount(Census));
}

#[test]
fn the_compass_tells_the_way_and_pays_for_a_key() {
    let run = with(Compass, &["##D##", "#c1k#", "#.@.#", "#####"]);
    assert_eq!([1, 3].map(|x| run.view().may_be_the_next_key(Cell::new(x, 1))), [false, true]);
    assert_eq!(run.after("open 3 1").health_and_torch().1, 19 + amount(Compass));
}

#[test]
fn night_eyes_read_in_the_dark_and_spare_the_first_touches() {
    let run = changed(&["#D##", "#99#", "#@.#", "####"], |entry, plan| {
        (entry.kept.boons, plan.torch) = (vec![NightEyes], 0)
    });
    assert_eq!(run.rune(1, 2), Some((18, 0)));
    let run = run.after("strike 1 1,strike 1 1,strike 2 1");
    assert_eq!((run.floor.hero.health, run.after("strike 2 1").floor.hero.health), (16, 14));
}

#[test]
fn the_velvet_glove_opens_a_harmless_chest_that_is_struck() {
    let run = with(VelvetGlove, &["#D##", "#f1#", "#@.#", "####"]).after("strike 1 1");
    assert_eq!((run.floor.gear().kept.flasks.len(), run.health_and_torch()), (2, (16, 19)));
}

#[test]
fn the_buckler_softens_only_the_first_wound() {
    let run = with(Buckler, &["#D###", "#7@1#", "#####"]).after("open 1 1,open 3 1");
    assert_eq!(run.floor.hero.health, 16 - 7 + amount(Buckler) - 1);
}

#[test]
fn boons_of_might_add_to_a_blow_while_their_condition_holds() {
    let first_blow = |boon, health, lines| {
        let run = changed(ONE_ENEMY, |entry, plan| {
            (entry.kept.boons, entry.health, plan.torch) = (vec![boon], health, 2)
        });
        36 - run.after(lines).enemys_health(1, 1).unwrap()
    };
    assert_eq!(first_blow(Assassin, 16, "strike 1 1,strike 1 1"), 8 + 4);
    assert_eq!(
        [8, 9].map(|health| first_blow(LastStand, health, "strike 1 1")),
        [4 + amount(LastStand), 4]
    );
    assert_eq!(first_blow(BrightBlade, 16, "strike 1 1,strike 1 1"), 4 + amount(BrightBlade) + 4);
}

#[test]
fn cleave_spreads_a_killing_blow() {
    assert_eq!(
        with(Cleave, &["#D##", "#19#", "#@.#", "####"]).after("strike 1 1").enemys_health(2, 1),
        Some(34)
    );
}

#[test]
fn black_powder_reaches_further_and_salvage_spares_loot_and_gives_torch() {
    let rows = ["#D#######", "#@..bf99#", "#########"];
    let [powder, salvage] =
        [BlackPowder, Salvage].map(|boon| with(boon, &rows).after("strike 4 1,go 1 1"));
    assert_eq!(
        [powder.square(6, 1), salvage.square(5, 1)],
        [Square::Open, Square::Flask(FlaskKind::Potion)]
    );
    assert!(
        salvage.square(6, 1).is_a_chest() && salvage.health_and_torch().1 == 19 + amount(Salvage)
    );
}

#[test]
fn a_lullaby_delays_the_first_strike_and_thorns_answer_it() {
    let after = |boon, blows| with(boon, ONE_ENEMY).after(&vec!["strike 1 1"; blows].join(","));
    assert_eq!([6, 7].map(|blows| after(Lullaby, blows).floor.hero.health), [16, 7]);
    let pricked = after(Thorns, 4);
    assert_eq!((pricked.floor.hero.health, pricked.enemys_health(1, 1)), (8, Some(36 - 16 - 8)));
}

#[test]
fn quick_and_steady_hands_save_torch() {
    assert_eq!(
        with(QuickHands, &["#D###", "#1@1#", "##1##", "#####"])
            .after("strike 1 1,strike 3 1,strike 2 2")
            .health_and_torch()
            .1,
        19
    );
    assert_eq!(
        with(SteadyHand, &["#D###", "#c9c#", "#.@.#", "#####"])
            .after("open 1 1,open 3 1")
            .health_and_torch()
            .1,
        19
    );
}

#[test]
fn the_ember_jar_carries_torch_down_and_the_hearth_heals_only_while_it_burns() {
    assert_eq!(with(EmberJar, EMPTY).after("open 1 0,choose 1").health_and_torch().1, 40);
    let healed = |torch| {
        changed(EMPTY, |entry, plan| {
            (entry.kept.boons, entry.health, plan.torch) = (vec![Hearth], 1, torch)
        })
        .after("open 1 0")
        .floor
        .hero
        .health
    };
    assert_eq!([0, 1].map(healed), [3, 3 + amount(Hearth)]);
}

#[test]
fn a_kill_feeds_the_leech_and_teaches_the_scholar() {
    let killing = |boon| {
        let run = changed(&["#D#", "#4#", "#@#", "###"], |entry, _| {
            (entry.kept.boons, entry.health, entry.strength) = (vec![boon], 5, 20)
        });
        let Floor { hero, room, .. } = run.after("strike 1 1").floor;
        (hero.health, room.gear.unwrap().kept.experience)
    };
    assert_eq!([Leech, Scholar].map(killing), [(6, 4), (5, 4 + amount(Scholar))]);
}

#[test]
fn a_strong_brew_heals_more_and_the_phoenix_rises_once() {
    assert_eq!(
        changed(EMPTY, |entry, _| (entry.kept.boons, entry.health) = (vec![StrongBrew], 1))
            .after("use potion")
            .floor
            .hero
            .health,
        13
    );
    let run = changed(&["#D###", "#9@9#", "#####"], |entry, _| {
        (entry.kept.boons, entry.health) = (vec![PhoenixFeather], 1)
    })
    .after("open 1 1");
    assert_eq!(
        (run.floor.hero.health, run.after("open 3 1").recording.end),
        (amount(PhoenixFeather), Some(End::Lost(Death::Ambush)))
    );
}

#[test]
fn a_stout_heart_and_a_bandolier_give_at_once() {
    let taking = |boon| {
        let mut run = on(EMPTY).after("open 1 0");
        run.floor.offered[0] = boon;
        run.after("choose 1").floor
    };
    let (stout, laden) = (taking(StoutHeart), taking(Bandolier));
    assert_eq!(
        (stout.hero.health, stout.hero.max_health),
        (16 + amount(StoutHeart), 16 + amount(StoutHeart))
    );
    assert_eq!((laden.gear().belt(), laden.gear().kept.flasks.len()), (5, 3));
}

#[test]
fn a_boon_that_the_hero_has_is_not_offered_again() {
    let first = on(EMPTY).after("open 1 0").view().offer[0];
    assert!(!with(first, EMPTY).after("open 1 0").view().offer.contains(&first));
}

#[test]
fn each_rank_changes_one_thing_and_never_for_the_better() {
    let standing = |rank| {
        let run = dealt(&Seed::new("ranks"), HeroKind::Wanderer, Rank::try_from(rank).unwrap());
        let (floor, last) = (Unseen::at(&run, 0).floor, &run.plans[FLOORS - 1]);
        let (gear, hidden) =
            (floor.gear(), Hidden::from_iter(last.chests.iter().map(|chest| chest.1)));
        let [(creepers, creeper), (_, tyrant)] =
            [Species::Creeper, Species::FurnaceTyrant].map(|it| hidden.enemies[it as usize]);
        let helps = [
            gear.strength_of(FlaskKind::Potion),
            last.torch,
            floor.hero.max_health,
            gear.belt() as u32,
        ];
        let harms = [
            creepers,
            gear.dark_wound(),
            creeper.health,
            tyrant.health,
            gear.hardship(Hardship::ShortRest),
            gear.smash_torch(),
        ];
        Vec::from_iter(helps.map(i64::from).into_iter().chain(harms.map(|harm| -i64::from(harm))))
    };
    for pair in Vec::from_iter((0..=10).map(standing)).windows(2) {
        assert!(
            pair[0] != pair[1]
                && pair[0].iter().zip(&pair[1]).all(|(easier, harder)| easier >= harder),
            "{pair:?}"
        );
    }
}

#[test]
fn the_census_pays_once_for_a_kind_whose_last_two_wake_together() {
    let run = changed(&["#D###", "#232#", "#.@.#", "#####"], |entry, _| {
        (entry.kept.boons, entry.kept.flasks) = (vec![Census], vec![FlaskKind::Poison])
    });
    assert_eq!(run.after("throw 2 1").health_and_torch().1, 20 + amount(Census));
}

#[test]
fn a_steady_hand_spares_an_opening_in_the_dark_but_not_a_blow() {
    let mut view = changed(&["#D#", "#3#", "#@#", "###"], |entry, plan| {
        (entry.kept.boons, entry.health, plan.torch) = (vec![SteadyHand], 1, 0)
    })
    .view();
    view.gear.streak = amount(SteadyHand) - 1;
    assert!(!view.would_a_touch_kill(Cell::new(1, 1)) && view.would_a_blow_kill(Cell::new(1, 1)));
}
