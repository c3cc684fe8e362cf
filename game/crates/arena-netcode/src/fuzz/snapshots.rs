//! Real snapshots with some bits changed, shown as a client and as a replay would show them.

use crate::{
    play::Replica,
    prelude::*,
    recording::{PERIOD, Piece},
    snapshot::{Decoder, Encoder},
};
use arena_bots::{Bot, Match};

const CLIPS: usize = 12;
const SNAPSHOTS_A_CLIP: u32 = 4;
const TICKS_BETWEEN_CLIPS: u32 = 300;
const SEAT: Seat = Seat { team: Team::Sun, place: 0 };

/// Moments of a match of bots. Each is a few snapshots from a first one on, with a clock that starts at 0.
pub struct Clips {
    tuning: Tuning,
    settings: Settings,
    all: Vec<Vec<Vec<u8>>>,
}

impl Clips {
    /// It plays a minute of a match, so make it once.
    pub fn new(tuning: &Tuning) -> Self {
        let settings = Settings { size: Size::Small, ..Settings::new(2, 2, "fuzz") };
        let bots = [Some(Skill::Veteran); 4];
        let mut game =
            Match::new(tuning, &settings, &bots, &Seed::new("fuzz")).expect("the terms are sound");
        let clip = |_| {
            let mut encoder = Encoder::default();
            let snapshots = Vec::from_iter((0..SNAPSHOTS_A_CLIP).map(|index| {
                let view = View { tick: Ticks(index * PERIOD.0), ..game.view(SEAT.team).clone() };
                let snapshot = encoder.encode(&view, index);
                encoder.acknowledge(index);
                (0..PERIOD.0).for_each(|_| game.tick(&[]));
                snapshot
            }));
            (0..TICKS_BETWEEN_CLIPS).for_each(|_| game.tick(&[]));
            snapshots
        };
        let all = (0..CLIPS).map(clip).collect();
        Self { tuning: tuning.clone(), settings, all }
    }
}

/// The first byte of `input` picks a clip, and each eight after it are an edit.
pub fn snapshots(clips: &Clips, input: &[u8]) {
    let Some((&clip, edits)) = input.split_first() else { return };
    let mut snapshots = clips.all[usize::from(clip) % CLIPS].clone();
    edits.as_chunks().0.iter().for_each(|&it| edit(&mut snapshots, it));
    if send_on(&snapshots) {
        play(clips, &snapshots);
        watch(snapshots);
    }
}

/// Replaces up to 31 bits by up to 32. Nothing in a snapshot keeps to the bounds of its bytes.
fn edit(snapshots: &mut [Vec<u8>], [which, low, high, removed, added @ ..]: [u8; 8]) {
    fn bits_of(bytes: &[u8]) -> impl Iterator<Item = u8> {
        bytes.iter().flat_map(|byte| (0..8).map(move |bit| (byte >> bit) & 1))
    }
    let snapshot = &mut snapshots[usize::from(which) % SNAPSHOTS_A_CLIP as usize];
    let mut bits = Vec::from_iter(bits_of(snapshot));
    let start = usize::from(u16::from_le_bytes([low, high])) % (bits.len() + 1);
    let count = usize::from(which >> 3) + 1;
    // Half of the edits keep the length, which leaves the rest readable.
    let removed = if removed < 128 { count } else { usize::from(removed % 32) };
    bits.splice(start..bits.len().min(start + removed), bits_of(&added).take(count));
    let byte_of = |bits: &[u8]| bits.iter().rfold(0, |byte, bit| (byte << 1) | bit);
    *snapshot = bits.chunks(8).map(byte_of).collect();
}

/// Each view that is taken can be sent and taken again. Says whether there was one.
fn send_on(snapshots: &[Vec<u8>]) -> bool {
    let mut decoder = Decoder::default();
    for snapshot in snapshots {
        let before = decoder.acknowledged();
        let Ok(Some((view, applied))) = decoder.decode(snapshot) else {
            assert_eq!(decoder.acknowledged(), before);
            continue;
        };
        let view = View { chart: Chart::blank(view.chart.side()), ..view };
        let again = Decoder::default().decode(&Encoder::default().encode(&view, applied));
        assert!(matches!(again, Ok(Some((_, same))) if same == applied));
    }
    decoder.acknowledged().is_some()
}

/// A bot uses more of a view than any screen does.
fn play(Clips { tuning, settings, .. }: &Clips, snapshots: &[Vec<u8>]) {
    let mut replica = Replica::new(tuning, SEAT);
    let mut bot = Bot::new(SEAT, Skill::Veteran, tuning, settings, &Seed::new("fuzz"));
    for snapshot in snapshots {
        _ = replica.receive(snapshot);
        for _ in 0..PERIOD.0 {
            let input = replica.view().map(|view| bot.act(view));
            replica.tick(input.unwrap_or_default());
        }
    }
}

fn watch(snapshots: Vec<Vec<u8>>) {
    let (mut recording, mut playhead) = (Recording::default(), Playhead::new(SEAT.team));
    if recording.add(Piece { team: SEAT.team, from: 0, snapshots }).is_ok() {
        for time in (0..=recording.length().0).step_by(3) {
            _ = playhead.advance(&recording, Ticks(time));
        }
    }
}
