//! Tunings whose every number is at one end of its range.

use super::{random_play::Brawl, stage::*};
use dice::Seed;
use std::{fs, path::Path};

/// A frozen file, cut at its numbers, with the least and the most that each may be.
struct Template {
    name: String,
    pieces: Vec<String>,
    limits: Vec<(usize, [String; 2])>,
}

/// The limits are those that the loader names when it refuses a number.
fn template(folder: &Path, name: String) -> Template {
    let path = folder.join(&name);
    let text = fs::read_to_string(&path).unwrap();
    let lines = text.split_inclusive('\n').filter(|it| !it.starts_with('#'));
    let pieces =
        lines.flat_map(|line| line.as_bytes().chunk_by(|a, b| is_numeral(a) == is_numeral(b)));
    let pieces: Vec<_> = pieces.map(|piece| String::from_utf8(piece.into()).unwrap()).collect();
    let numbers = (0..pieces.len()).filter(|&it| pieces[it].parse::<f64>().is_ok()).skip(1);
    let limits = numbers.map(|index| {
        fs::write(
            &path,
            [pieces[..index].concat(), "-1".into(), pieces[index + 1..].concat()].concat(),
        )
        .unwrap();
        let cause = Tuning::load(&disk::Disk, folder).unwrap_err().cause;
        let (least, most) = cause.split_once(" from ").unwrap().1.split_once(" to ").unwrap();
        (index, [least.into(), most.into()])
    });
    let limits = limits.collect();
    fs::write(path, text).unwrap();
    Template { name, pieces, limits }
}

fn is_numeral(byte: &u8) -> bool {
    byte.is_ascii_digit() || *byte == b'.'
}

#[test]
fn every_number_has_limits_and_no_mix_of_them_panics_or_stalls_a_match() {
    let folder = tempfile::tempdir().unwrap();
    let mut names = Vec::new();
    for file in fs::read_dir(frozen_folder()).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
        names.push(file.file_name().into_string().unwrap());
    }
    names.sort();
    let templates: Vec<_> = names.into_iter().map(|name| template(folder.path(), name)).collect();

    let mut played = 0;
    for seed in 0..60 {
        let mut dice = Seed::new(&seed.to_string()).dice("extremes");
        let share_of_most = [0, 20, 50, 80, 100][seed as usize % 5];
        for Template { name, pieces, limits } in &templates {
            let mut pieces = pieces.clone();
            for (index, ends) in limits {
                // A short warning would only be refused.
                let is_most =
                    dice.chance(share_of_most) || pieces[index - 1].ends_with("warning = ");
                pieces[*index] = ends[usize::from(is_most)].clone();
            }
            fs::write(folder.path().join(name), pieces.concat()).unwrap();
        }
        let Ok(tuning) = Tuning::load(&disk::Disk, folder.path()) else { continue };
        let mut brawl = Brawl::tuned(seed, tuning);
        for tick in 0..15 * SECOND {
            if tick == 10 * SECOND {
                brawl.stage.skip_to(100 * 3600);
            }
            brawl.tick().view_of(SUN);
        }
        played += 1;
    }
    assert!(played >= 30, "{played}");
}
