//! `drive descent` and `simulate descent`.

use super::drive::{Driven, drive, words_of};
use crate::{
    engine::{
        json::print_json,
        storage,
        task::{block_on, on_all_cores},
    },
    escape::{
        bot::tally::seeds_from,
        descent::{
            bot::{DescentBot, Style, Tool},
            floor::{self, Catalogue},
            options::DescentOptions,
            prelude::*,
            replay::{End, Recording, TuningFile, Unseen},
            run::{Death, Move, Report},
        },
    },
};
use indicatif::ProgressBar;
use std::io::{BufRead, Write};

/// Plays the Descent from the commands in `input`, one a line. Writes the state to `output` as a line
/// of JSON at the start and after each command; with `reveal`, its secrets too.
pub fn drive_descent(
    data: &DataDir,
    options: &DescentOptions,
    reveal: bool,
    input: impl BufRead,
    output: impl Write,
) -> Result<()> {
    let recording = block_on(options.deal(&Runtime::new(data)?.assets))?;
    let run = Unseen::at(&recording, recording.depth());
    drive(DrivenDescent { run, reveal, record: options.record.as_deref() }, input, output)
}

struct DrivenDescent<'a> {
    run: Unseen,
    reveal: bool,
    record: Option<&'a Path>,
}

impl Driven for DrivenDescent<'_> {
    fn is_over(&self) -> bool {
        self.run.floor.stage.is_over()
    }

    fn obey(&mut self, line: &[u8]) -> Result<Result<(), String>> {
        let wanted = words_of(line).and_then(|words| Ok(words.join(" ").parse::<Move>()?));
        Ok(wanted.and_then(|wanted| {
            self.run.play(wanted).map(drop).map_err(|refusal| refusal.to_string())
        }))
    }

    fn state(&self) -> impl Serialize {
        Report::of(&self.run.floor, &self.run.store, self.reveal)
    }

    fn record(&self) -> Result<()> {
        Ok(self.record.map_or(Ok(()), |path| storage::write(path, &self.run.recording))?)
    }
}

/// All that runs are dealt from, read once.
pub struct DescentDealer {
    tuning: TuningFile,
    catalogue: Catalogue,
}

impl DescentDealer {
    /// From the game's data.
    pub fn load(data: &DataDir) -> Result<Self> {
        let catalogue = block_on(Catalogue::load(&Runtime::new(data)?.assets))?;
        Ok(Self { tuning: TuningFile::load(data)?, catalogue })
    }

    /// Deals one `floor`, counted from 0, and returns how many chests it has. The benchmark times this.
    pub fn deal_a_floor(&self, floor: usize, rank: Rank, seed: &Seed) -> Result<usize> {
        Ok(floor::deal(self.catalogue.room(floor, seed), &self.tuning.numbers, floor, rank, seed)?
            .chests
            .len())
    }
}

/// Its field names are public.
#[derive(Default, Serialize)]
struct Summary {
    games: u32,
    wins: u32,
    losses: BTreeMap<Death, u32>,
    /// For each floor, from the top.
    lost_on_floor: [u32; FLOORS],
    boons: BTreeMap<Boon, Picks>,
    bot: DescentBot,
    without: Option<Tool>,
    hero: HeroKind,
    rank: Rank,
    seed: String,
}

impl Summary {
    fn add(&mut self, Game { end, depth, offers }: Game) {
        if let Some(End::Lost(death)) = end {
            *self.losses.entry(death).or_default() += 1;
            self.lost_on_floor[depth] += 1;
        }
        self.wins += u32::from(end == Some(End::Won));
        for (offer, taken) in offers {
            offer.into_iter().for_each(|boon| self.boons.entry(boon).or_default().offered += 1);
            self.boons.entry(taken).or_default().taken += 1;
        }
    }
}

#[derive(Default, Serialize)]
struct Picks {
    offered: u32,
    taken: u32,
}

/// How one bot's run went.
struct Game {
    end: Option<End>,
    depth: usize,
    /// Each with the boon that was taken from it.
    offers: Vec<(Vec<Boon>, Boon)>,
}

fn play(dealt: &Recording, style: Style) -> Result<(Game, Recording)> {
    let (mut run, mut offers) = (Unseen::at(dealt, 0), Vec::new());
    let played = run.finish(style, |view, made| {
        if let Move::Choose(place) = made {
            offers.push((view.offer.clone(), view.offer[place]));
        }
    });
    played.map_err(|fault| Error::Machine(format!("on the seed {}, {fault}", dealt.seed)))?;
    Ok((Game { end: run.recording.end, depth: run.floor.depth, offers }, run.recording))
}

/// Lets a bot play `games` runs of the Descent, and writes a summary to `output` as a line of JSON.
/// The first run has the seed itself, and the others `SEED-2`, `SEED-3` and so on.
pub fn simulate_descent(
    data: &DataDir,
    options: &DescentOptions,
    (bot, without): (DescentBot, Option<Tool>),
    games: u32,
    mut output: impl Write,
) -> Result<()> {
    let (DescentDealer { tuning, catalogue }, &DescentOptions { hero, rank, .. }) =
        (DescentDealer::load(data)?, options);
    let (seed, progress) =
        (options.seed.clone().unwrap_or_else(Seed::random), ProgressBar::new(games.into()));
    let best_game = |(seed, number): (Seed, u32)| -> Result<Option<Game>> {
        let dealt = Recording::deal(tuning.clone(), &seed, hero, rank, &catalogue.rooms(&seed))?;
        let tries = bot
            .styles(without)
            .into_iter()
            .map(|style| play(&dealt, style))
            .collect::<Result<Vec<_>>>()?;
        let best =
            tries.into_iter().max_by_key(|(game, _)| (game.end == Some(End::Won), game.depth));
        if let (Some(path), Some((_, recording))) = (options.record_path(number), &best) {
            storage::write(&path, recording)?;
        }
        progress.inc(1);
        Ok(best.map(|best| best.0))
    };
    let played = on_all_cores(seeds_from(seed.clone()).zip(1..=games), best_game)?;
    progress.finish_and_clear();

    let mut summary =
        Summary { games, bot, without, hero, rank, seed: seed.to_string(), ..Summary::default() };
    summary.losses.extend(Death::VARIANTS.iter().map(|&death| (death, 0)));
    played.into_iter().flatten().for_each(|game| summary.add(game));
    Ok(print_json(&mut output, &summary)?)
}
