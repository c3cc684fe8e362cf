//! A designer's pack: making its manifest, and giving it away.

use super::workspace::Workspace;
use crate::{
    engine::{
        assets::{own_files, scene_file::LIMIT_MB},
        files,
        files::folder,
        programs, storage,
        task::block_on,
    },
    escape::{
        level::{
            onward::{MANIFEST, pack_around},
            prelude::*,
        },
        pack,
        pack::{Manifest, Pack},
    },
};
use toml_edit::{Array, DocumentMut, value};

/// The text of a manifest, with its designer's comments.
struct Draft(DocumentMut);

impl storage::Stored for Draft {
    const LIMIT_MB: u64 = 1;

    fn decode(bytes: &[u8]) -> Result<Self, storage::Flaw> {
        let text = user_text::decode(bytes).map_err(storage::Flaw::damaged)?;
        user_text::plain_lines(&text).parse().map(Self).map_err(storage::Flaw::damaged)
    }

    fn encode(&self) -> std::io::Result<Vec<u8>> {
        Ok(self.0.to_string().into())
    }
}

impl Draft {
    fn new(title: &str) -> Self {
        let mut document = DocumentMut::new();
        document.extend([
            ("format", value(1)),
            ("title", value(title)),
            ("author", value("")),
            ("levels", value(Array::new())),
        ]);
        Self(document)
    }

    fn add_level(&mut self, name: &Path) {
        let name = name.to_string_lossy().replace('\\', "/");
        self.0
            .get_mut("levels")
            .and_then(|it| it.as_array_mut())
            .into_iter()
            .for_each(|levels| levels.push(&name));
    }

    /// Changes the manifest in `folder`, or if there is none, a new one with this `title`.
    fn edit(folder: &Path, title: &str, change: impl FnOnce(&mut Self)) -> Result<()> {
        let found = files::find_in(folder, MANIFEST);
        let read = |path: &PathBuf| storage::read(path).map_err(|flaw| flaw.notice(path));
        let mut draft = found.as_ref().map_or_else(|| Ok(Self::new(title)), read)?;
        change(&mut draft);
        Ok(storage::write(&found.unwrap_or(folder.join(MANIFEST)), &draft)?)
    }
}

/// Lists a new `level` last in the pack of its folder, which gets this `title` if it is new too.
pub fn add_to_pack(level: &Path, title: &str) -> Result<()> {
    Draft::edit(files::folder_of(level), title, |draft| {
        draft.add_level(level.file_name().unwrap_or_default().as_ref())
    })
}

/// The folder and the manifest of the pack that `level` is in, if any.
pub fn pack_of(level: &Path) -> Option<(PathBuf, Result<Manifest>)> {
    pack_around(level).map(|folder| (folder.clone(), Pack::peek(&folder)))
}

/// The files of a pack, by their paths within it.
type Contents = BTreeMap<PathBuf, Vec<u8>>;

/// The pack of `level`, or one made of that level alone, with all that it uses and nothing else.
async fn contents(level: &Path, author: Option<&str>, assets: &Assets) -> Result<Contents> {
    let mut contents = Contents::new();
    let pack = pack_around(level);
    let (root, firsts) = match &pack {
        Some(root) => (root.clone(), Pack::open(root)?.levels),
        None => {
            let title = LevelFile::load(assets, level).await?.title;
            let name = level.file_stem().unwrap_or_default().to_string_lossy();
            let mut draft = Draft::new(if title.trim().is_empty() { &name } else { title.trim() });
            draft.0["author"] = value(author.unwrap_or_default().trim());
            draft.add_level(level.file_name().unwrap_or_default().as_ref());
            contents.insert(MANIFEST.into(), draft.0.to_string().into());
            (files::real_path(files::folder_of(level)).unwrap_or_default(), vec![level.into()])
        }
    };
    for first in firsts {
        for LevelFile { path, .. } in Campaign::load(assets, Some(&first)).await?.level_files {
            let (own, text) =
                (own_files::ids_under(files::folder_of(&path)), files::read_text(&path, LIMIT_MB)?);
            let used = own_files::used_by(&path, &text, &|id| !own.contains_key(&id))?;
            for file in used.iter().flat_map(|file| [file.meta(), file.path.clone()]).chain([path])
            {
                let inner = files::real_path(&file)
                    .and_then(|real| Some(real.strip_prefix(&root).ok()?.to_owned()));
                let inner = inner.ok_or_else(|| {
                    Error::file(&file, "it is outside the folder that is being shared")
                })?;
                contents.insert(inner, files::read_file(&file, LIMIT_MB)?);
            }
        }
    }
    if pack.is_some() {
        let manifest = files::find_in(&root, MANIFEST).unwrap_or_default();
        if !contents.keys().any(|inner| Some(root.join(inner)) == files::real_path(level)) {
            return Err(Error::file(
                level,
                format!(
                    "it is not among the levels of {}; add it there, or move it",
                    manifest.display()
                ),
            ));
        }
        if let Some(author) = author.map(str::trim)
            && Pack::peek(&root)?.author != author
        {
            Draft::edit(&root, "", |draft| draft.0["author"] = value(author))?;
        }
        contents.insert(MANIFEST.into(), files::read_file(&manifest, 1)?);
    }
    Ok(contents)
}

impl Workspace {
    /// Writes the zip of the saved `level` and its pack, once that has been opened as a player's game
    /// would, and returns its path. It replaces an earlier one. An `author` becomes the pack's.
    pub fn share(&self, level: &Path, author: Option<&str>) -> Result<PathBuf> {
        let Runtime { assets, .. } = &Runtime::without_log(&self.data)?;
        let contents = block_on(contents(level, author, assets))?;
        // In a folder, so that unpacking it by hand scatters nothing.
        let top = pack_around(level).unwrap_or(level.with_extension(""));
        let top = Path::new(top.file_name().unwrap_or_default());
        let bytes =
            folder::zip(contents.into_iter().map(|(inner, bytes)| (top.join(inner), bytes)))
                .map_err(|error| Error::file(level, error))?;
        let scratch = files::Scratch::new()?;
        let trial = scratch.path().join("pack.zip");
        files::create(&trial, &bytes).map_err(|error| Error::file(&trial, error))?;
        let pack = Pack::open(&trial)?;
        for index in 0..pack.levels.len() {
            block_on(pack.campaign(assets, index))?;
        }
        let path = self.output().join(pack.manifest.file_name());
        storage::write(&path, &Zip(bytes))?;
        Ok(path)
    }

    /// Makes a new folder with the game, its data and the pack of `level`, and returns its path.
    pub fn export(&self, level: Option<&Path>) -> Result<PathBuf> {
        let program = programs::beside_this_one(programs::GAME)?;
        // In a checkout, every level is in the data already.
        let zip = match level.filter(|_| !self.is_a_checkout()) {
            Some(level) => Some(self.share(level, None)?),
            None => None,
        };
        let folder = (1..).map(|number| files::numbered(&self.output().join("escape"), number));
        let folder =
            folder.into_iter().find(|it| files::real_path(it).is_none()).unwrap_or_default();
        let within = |inner: &str, file: &Path| {
            folder.join(inner).join(file.file_name().unwrap_or_default())
        };
        files::copy(&program, &within("", &program))?;
        for file in files::files_under(self.data.path()) {
            files::copy(
                &file,
                &folder.join("data").join(file.strip_prefix(self.data.path()).unwrap_or(&file)),
            )?;
        }
        zip.iter().try_for_each(|zip| files::copy(zip, &within(pack::BUNDLED, zip)))?;
        Ok(folder)
    }
}

struct Zip(Vec<u8>);

impl storage::Stored for Zip {
    const LIMIT_MB: u64 = folder::LIMIT_MB;

    fn decode(bytes: &[u8]) -> Result<Self, storage::Flaw> {
        Ok(Self(bytes.into()))
    }

    fn encode(&self) -> std::io::Result<Vec<u8>> {
        Ok(self.0.clone())
    }
}
