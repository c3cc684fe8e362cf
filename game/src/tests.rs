//! Rules about the source itself.

use crate::engine::files::files_under;
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

type Module = Vec<String>;

/// Each file under `folder` that is no test: its module's path, and its code without comments.
fn sources_in(folder: &Path) -> impl Iterator<Item = (Module, String)> + use<> {
    let root = folder.to_owned();
    files_under(folder).filter_map(move |file| {
        let path = file.strip_prefix(&root).unwrap().with_extension("");
        let names = path.iter().map(|name| name.to_string_lossy().into_owned());
        let module = Module::from_iter(names.filter(|name| name != "mod" && name != "lib"));
        let text = fs::read_to_string(&file).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
        let code =
            Vec::from_iter(code.filter(|line| !line.trim_start().starts_with("//"))).join("\n");
        (!module.iter().any(|name| name == "tests" || name == "testing")).then_some((module, code))
    })
}

pub fn sources() -> impl Iterator<Item = (Module, String)> {
    sources_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
}

/// Every path in `code`, with the braces of imports multiplied out.
fn paths_in(code: &str) -> Vec<Module> {
    let (mut paths, mut prefixes, mut path) = (Vec::new(), Vec::<Module>::new(), Module::new());
    let (mut goes_on, mut rest) = (false, code);
    while let Some(first) = rest.chars().next() {
        let word = rest.find(|it: char| !it.is_alphanumeric() && it != '_').unwrap_or(rest.len());
        let length = if rest.starts_with("::") { 2 } else { word.max(first.len_utf8()) };
        match &rest[..length] {
            "::" => goes_on = true,
            "{" if goes_on => prefixes.push(path.clone()),
            "}" => drop(prefixes.pop()),
            name if word > 0 || name == "*" => {
                if !goes_on {
                    path = prefixes.last().cloned().unwrap_or_default();
                }
                path.push(name.into());
                paths.push(path.clone());
            }
            _ => {}
        }
        goes_on &= &rest[..length] == "::";
        rest = &rest[length..];
    }
    paths
}

/// From each module, to each other module of the game that it names.
fn imports() -> BTreeSet<(Module, Module)> {
    let modules = BTreeSet::from_iter(sources().map(|(module, _)| module));
    let mut imports = BTreeSet::new();
    for (from, code) in sources() {
        for path in paths_in(&code) {
            let ups = path.iter().take_while(|name| *name == "super").count();
            let to = match path[0].as_str() {
                "crate" => path[1..].to_vec(),
                "super" => [&from[..from.len() - ups], &path[ups..]].concat(),
                _ => continue,
            };
            assert!(to.len() != 1 || modules.contains(&to), "{from:?} imports {to:?} from lib.rs");
            imports.extend(modules.contains(&to).then(|| (from.clone(), to)));
        }
    }
    imports
}

#[test]
fn the_app_and_the_commands_use_the_modes_which_use_ui_which_uses_the_engine() {
    let layers = [&["engine"][..], &["ui"], &["escape", "duel", "arena"], &["app", "cli"]];
    let layer = |name: &str| layers.iter().position(|layer| layer.contains(&name)).unwrap();
    for (from, to) in imports() {
        if let (Some(user), Some(used)) = (from.first(), to.first()) {
            assert!(user == used || layer(user) > layer(used), "{from:?} imports {to:?}");
        }
    }
}

#[test]
fn no_folder_is_part_of_a_cycle_of_imports() {
    let mut uses = BTreeMap::<Module, BTreeSet<Module>>::new();
    let mut folders = BTreeSet::new();
    for (from, to) in imports() {
        folders.extend((1..from.len()).map(|depth| from[..depth].to_vec()));
        // Between the two that lie side by side. A prelude only repeats what is beside it.
        if let Some(fork) = from
            .iter()
            .zip(&to)
            .position(|(own, other)| own != other)
            .filter(|&it| to[it] != "prelude")
        {
            uses.entry(from[..=fork].into()).or_default().insert(to[..=fork].into());
        }
    }
    assert!(folders.len() > 20 && uses.len() > 100);
    let used = |module: &Module| uses.get(module).cloned().unwrap_or_default();
    let cycles = folders.iter().filter_map(|folder| pathfinding::prelude::bfs_loop(folder, used));
    let cycles =
        cycles.map(|cycle| Vec::from_iter(cycle.iter().map(|it| it.join("::"))).join(" -> "));
    assert_eq!(Vec::from_iter(cycles), [""; 0]);
}

#[test]
fn files_threads_and_the_wall_clock_are_used_only_in_the_engine_and_the_network_crates() {
    const CRATES: [&str; 6] =
        ["arena-bots", "arena-rules", "dice", "duel-rules", "tuning-file", "user-text"];
    const SIGNS: [&str; 17] = [
        "disk::",
        "fs::",
        " File::",
        "WalkDir",
        ".exists()",
        ".is_file()",
        ".is_dir()",
        ".canonicalize()",
        ".metadata()",
        ".read_dir()",
        "thread::",
        "Instant",
        "SystemTime",
        "Timestamp::now",
        "Zoned::now",
        "TimeZone::system",
        "tempfile",
    ];
    let crates = CRATES.iter().flat_map(|name| {
        sources_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("crates").join(name).join("src"))
    });
    let outside = sources().filter(|(module, _)| module.first().is_none_or(|top| top != "engine"));
    for (module, code) in outside.chain(crates) {
        assert_eq!(SIGNS.iter().find(|sign| code.contains(*sign)), None, "in {module:?}");
    }
}

#[test]
fn no_screen_waits_for_what_it_loads() {
    for (module, _) in sources().filter(|(_, code)| code.contains("block_on(")) {
        let has_no_window =
            ["cli", "authoring"].iter().any(|name| module.contains(&name.to_string()));
        let is_before_the_window =
            module == ["app", "launch"] || module == ["engine", "window", "desktop"];
        assert!(
            has_no_window || is_before_the_window || module == ["engine", "task"],
            "{module:?}"
        );
    }
}

#[test]
fn spikes_are_one_file_and_one_line() {
    let knowing = sources().filter(|(_, code)| code.to_lowercase().contains("spike"));
    let knowing =
        Vec::from_iter(knowing.map(|(module, code)| {
            (module.join("::"), code.to_lowercase().matches("spike").count())
        }));
    assert!(
        matches!(&knowing[..], [(list, 1), (own, _)] if list == "escape::scripts" && own == "escape::scripts::spikes"),
        "{knowing:?}"
    );
}
