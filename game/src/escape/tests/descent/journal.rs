use super::*;
use crate::{
    engine::storage::{Flaw, Merge, Stored},
    escape::profile::{archive::JournalCache, journal::*, records::Records},
};

fn read(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("samples").join(name)).unwrap()
}

fn earned(journal: &Journal, records: &Records) -> Vec<Badge> {
    let standing = Standing {
        journal,
        records,
        dailies: [journal.dailies(), Default::default()],
        trials: Vec::new(),
    };
    Badge::VARIANTS.iter().copied().filter(|badge| badge.is_earned(&standing)).collect()
}

/// Of the last floor, with an entry that a new run could not have.
fn deeds(run: Unseen) -> Vec<Badge> {
    Badge::earned_on(&run.floor).collect()
}

#[test]
fn the_frozen_journal_opens_whole_and_a_newer_one_is_refused() {
    let bytes = read("journal-format-1.json");
    let journal = Journal::decode(&bytes).unwrap();
    assert!(
        journal.badges.contains_key(&Badge::Wanderer)
            && journal.wins().count() == 1
            && !journal.lessons.is_empty()
    );
    let as_json = |bytes: &[u8]| serde_json::from_slice::<serde_json::Value>(bytes).unwrap();
    assert_eq!(as_json(&journal.encode().unwrap()), as_json(&bytes));
    assert!(matches!(Journal::decode(br#"{"format": 2}"#), Err(Flaw::Newer(2))));
}

#[test]
fn a_run_counts_once_however_often_and_in_whatever_order_it_is_noted() {
    let won = sample("won.replay");
    let [early, whole] = [&won.rewound_to(3), &won].map(Journal::of);
    let mut journal = Journal::default();
    [&early, &whole, &early, &whole].into_iter().for_each(|it| journal.merge(it));
    assert_eq!((&journal.descents, &journal.monsters), (&whole.descents, &whole.monsters));
    assert!(early.sum(|run| run.chests) < journal.sum(|run| run.chests));
}

#[test]
fn two_endings_of_one_save_both_count_and_runs_stay_in_the_order_that_they_began() {
    let mut journal = Journal::of(&sample("lost.replay"));
    let lost = journal.descents[0].clone();
    let other_end = Descent { end: Some(End::Won), ..lost.clone() };
    let earlier = Descent { started: jiff::Timestamp::MIN, ..lost.clone() };
    let descents = vec![other_end.clone(), earlier.clone(), lost.clone()];
    journal.merge(&Journal { descents, ..Journal::default() });
    assert_eq!(journal.descents, [earlier, lost, other_end]);
}

#[test]
fn the_cache_follows_a_run_as_it_goes_on_and_tells_one_run_from_another() {
    let (cache, won, lost) = (JournalCache::default(), sample("won.replay"), sample("lost.replay"));
    for run in [&won.rewound_to(1), &won, &won, &lost] {
        assert_eq!(cache.of(run).descents, Journal::of(run).descents);
    }
}

#[test]
fn a_win_opens_the_next_rank_and_earns_its_badges_and_a_loss_does_not() {
    let [won, lost] = ["won.replay", "lost.replay"].map(|name| Journal::of(&sample(name)));
    assert_eq!([&won, &lost].map(|it| it.highest_open_rank().number()), [1, 0]);
    use Badge::*;
    let all = earned(&won, &Records::default());
    assert!(
        [Crypt, Forge, BriarKing, PaleAbbess, FurnaceTyrant, Wanderer]
            .iter()
            .all(|it| all.contains(it)),
        "{all:?}"
    );
    assert!([ThirdRank, Smith, ManyRuns, Escaped].iter().all(|it| !all.contains(it)));
    assert_eq!(earned(&lost, &Records::default()), []);
}

#[test]
fn records_from_before_there_were_badges_earn_them() {
    let records = Records::decode(&read("records-format-1.json")).unwrap();
    assert!(earned(&Journal::default(), &records).contains(&Badge::Escaped));
}

#[test]
fn deeds_on_a_floor_earn_badges() {
    let at_the_door = |change: fn(&mut Entry, &mut FloorPlan)| {
        deeds(changed(&["#D##", "#@9#", "####"], change).after("open 1 0"))
    };
    assert_eq!(at_the_door(|_, _| {}), []);
    assert_eq!(at_the_door(|entry, _| entry.health = 1), [Badge::LastBreath]);
    assert_eq!(at_the_door(|_, plan| plan.torch = 0), [Badge::DarkDoor]);
    assert_eq!(at_the_door(|_, plan| plan.theme = Theme::Crypt), [Badge::UnhurtFloor]);
    assert_eq!(at_the_door(|_, plan| plan.chests.clear()), [Badge::CleanFloor]);
    let axe = |entry: &mut Entry, _: &mut FloorPlan| {
        entry.weapon = Some(FROZEN.numbers.weapon(Model::Axe))
    };
    assert_eq!(
        deeds(changed(&["#D###", "#111#", "#.@.#", "#####"], axe).after("strike 2 1")),
        [Badge::WideBlow]
    );
    assert_eq!(
        deeds(
            on(&["#D###", "#999#", "#9b9#", "#.@.#", "#...#", "#####"]).after("strike 2 2,go 2 4")
        ),
        [Badge::BigBlast]
    );
}

#[test]
fn a_deed_opens_a_hero() {
    let mut journal = Journal::default();
    let open = |journal: &Journal| {
        Vec::from_iter(HeroKind::VARIANTS.iter().copied().filter(|&hero| journal.is_open(hero)))
    };
    assert_eq!(open(&journal), [HeroKind::Wanderer]);
    journal.badges.insert(Badge::WideBlow, jiff::Timestamp::UNIX_EPOCH);
    assert_eq!(open(&journal), [HeroKind::Wanderer, HeroKind::Smith]);
}

#[test]
fn a_daily_on_other_terms_spends_the_first_attempt_and_does_not_count() {
    let mut journal = Journal::of(&sample("lost.replay"));
    let (day, run) = ("2027-01-02".parse().unwrap(), &mut journal.descents[0]);
    (run.seed, run.started) = ("DAILY-2027-01-02".into(), "2027-01-02T10:00:00Z".parse().unwrap());
    assert!(journal.dailies().streak(day) == 1 && journal.dailies().first(day).is_some());
    journal.descents[0].hero = HeroKind::Smith;
    assert!(journal.dailies().was_tried(day) && journal.dailies().streak(day) == 0);
}
