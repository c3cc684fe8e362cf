//! Scenes, and the zips that hold them.

use super::{play, with_runtime};
use crate::{
    engine::{
        files::{self, Scratch, folder},
        settings::Settings,
        storage::{Folders, Stored},
        task::block_on,
        transfer,
    },
    escape::{pack::Pack, replay::Recording, run::prelude::*, solver},
};

const SOLVER_BUDGET: u32 = 50;
/// Begins each file of a listing. Its name follows, up to the line's end.
const HEADING: &[u8] = b"\n==> ";

/// Reads `input` as a level's file, lists its problems, and plays it if it has no error.
pub fn scenes(input: &[u8]) -> Result<()> {
    with_runtime(|runtime| {
        let folder = Scratch::new()?;
        let path = folder.path().join("level.rgs");
        let mut scene = block_on(runtime.assets.decode_scene(input, &path))?;
        let mut check = LevelCheck::of(&mut scene.graph, &path);
        check.try_deals([Seed::new("fuzz")]);
        assert!(check.problems.iter().all(|problem| !problem.to_string().is_empty()));
        let level = LevelFile::new(&path, scene)?;
        let routes = Routes(vec![vec![None; level.plan.doors.len()]]);
        try_out(Campaign::new(vec![level], routes), runtime)
    })
}

/// Opens `input` as a pack or an export. Unless it is a zip, it is a listing of files, which are zipped
/// first: no change to a zip's contents would get past its checksums.
pub fn packs(input: &[u8]) -> Result<()> {
    with_runtime(|runtime| {
        let zip = if input.starts_with(b"PK") { input.into() } else { folder::zip(listed(input))? };
        let folder = Scratch::new()?;
        let path = folder.path().join("pack.zip");
        files::create(&path, &zip)?;
        if let Some(import) = transfer::Import::try_open(&path)? {
            let own = Folders::at(&folder.path().join("own"));
            import.add_to(&own, Settings::default(), &mut Vec::new());
            return Ok(());
        }
        let (peeked, pack) = (Pack::peek(&path), Pack::open(&path)?);
        assert_eq!(peeked.ok().map(|it| it.key()), Some(pack.manifest.key()));
        assert!(folder::inner_path(&pack.manifest.file_name()).is_some());
        assert!(pack.levels.iter().all(|level| level.starts_with(&pack.folder.path)));
        try_out(block_on(pack.campaign(&runtime.assets, 0))?, runtime)
    })
}

fn listed(listing: &[u8]) -> Vec<(PathBuf, Vec<u8>)> {
    let mut starts =
        Vec::from_iter((0..listing.len()).filter(|&at| listing[at..].starts_with(HEADING)));
    starts.push(listing.len());
    let file = |bounds: &[usize]| {
        let part = &listing[bounds[0] + HEADING.len()..bounds[1]];
        let (name, rest) = part.split_at(part.iter().position(|&byte| byte == b'\n')?);
        Some((String::from_utf8_lossy(name).into_owned().into(), rest[1..].to_vec()))
    };
    starts.windows(2).filter_map(file).collect()
}

/// Searches and plays its first level. The replay of that must read back.
fn try_out(campaign: Campaign, runtime: &mut Runtime) -> Result<()> {
    solver::solve(&campaign.level_files[0].plan, SOLVER_BUDGET, |_| true);
    let course = Course::deal(&Arc::new(campaign), Some(Seed::new("fuzz")), Difficulty::default())?;
    let mut run = Run::watch(&course, runtime)?;
    let actions = [Action::Move(Direction::Right), Action::Interact, Action::Attack];
    play(&mut run, runtime, &actions.repeat(2))?;
    let recording = Recording::of(&course).with_play_of(&run);
    assert_eq!(Recording::decode(&recording.encode()?).ok(), Some(recording));
    Ok(())
}
