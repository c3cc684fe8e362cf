//! A designer's own pictures and tunes: dropped on the room from the Asset Browser, or picked from
//! anywhere on the disk.

use super::{OpenLevel, edits, edits::Edits, parts::*};
use crate::{prelude::*, saving};
use fyrox::{
    gui::{
        file_browser::{
            FileSelector, FileSelectorBuilder, FileSelectorMessage, FileType, PathFilter,
        },
        window::{WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
    },
    resource::texture::Texture,
};
use fyroxed_base::asset::item::AssetItem;
use game::{
    authoring,
    authoring::{Change, Terrain, TileSheet},
};

const KINDS: [(&str, &str); 3] =
    [("png", "Picture"), ("ogg", "Ogg Vorbis music"), ("wav", "WAV music")];

pub struct OwnFiles {
    pub add: Handle<Button>,
    selector: Handle<FileSelector>,
}

impl OwnFiles {
    pub fn new(ctx: &mut BuildContext) -> Self {
        Self { add: button(ctx, "Add a picture or a tune..."), selector: Handle::NONE }
    }

    fn ask(&mut self, ui: &mut UserInterface) {
        let kinds = KINDS
            .map(|(extension, words)| FileType::new_extension(extension).with_description(words));
        let window = WindowBuilder::new(
            WidgetBuilder::new().with_name("OwnFiles").with_width(520.0).with_height(520.0),
        );
        let window = window
            .with_title(WindowTitle::text("Add a picture or a tune"))
            .open(false)
            .with_remove_on_close(true);
        self.selector = FileSelectorBuilder::new(window)
            .with_filter(kinds.into_iter().fold(PathFilter::new(), PathFilter::with_file_type))
            .with_path(std::env::home_dir().unwrap_or_default())
            .build(&mut ui.build_ctx());
        ui.send(
            self.selector,
            WindowMessage::Open {
                alignment: WindowAlignment::Center,
                modal: true,
                focus_content: true,
            },
        );
    }

    /// Returns a picture that has been added, for the designer to place.
    pub fn handle(
        &mut self,
        message: &UiMessage,
        editor: &mut Editor,
        level: &OpenLevel,
        assets: &Assets,
    ) -> Option<PathBuf> {
        let ui = editor.engine.user_interfaces.first_mut();
        let (file, cell) = if is_click(message, self.add) {
            self.ask(ui);
            return None;
        } else if let Some(FileSelectorMessage::Commit(file)) =
            message.data().filter(|_| message.destination() == self.selector)
        {
            self.selector = Handle::NONE;
            (file.clone(), None)
        } else if let Some(&WidgetMessage::Drop(item)) =
            message.data().filter(|_| message.destination() == editor.scene_viewer.frame())
        {
            (
                ui.try_get_node(item).ok()?.cast::<AssetItem>()?.path.clone(),
                Some(super::pointer::under_the_mouse(editor)?),
            )
        } else {
            return None;
        };
        take(&file, cell, editor, level, assets)
            .map_err(|error| saving::tell(editor, "The file was not added", error))
            .ok()?
    }
}

/// A tune becomes the level's music. A picture is placed, if there is a `cell` for it.
pub fn take(
    file: &Path,
    cell: Option<Vector2<f32>>,
    editor: &mut Editor,
    level: &OpenLevel,
    assets: &Assets,
) -> Result<Option<PathBuf>, game::Error> {
    if let Some(script) = level
        .script
        .filter(|_| ["ogg", "wav"].iter().any(|kind| authoring::has_extension(file, kind)))
    {
        let music = authoring::adopt(file, &level.path, assets)?;
        edits::change(editor, "Set the music", Change::music(script, Some(music)));
    } else if authoring::has_extension(file, "png") {
        let picture = authoring::adopt::<Texture>(file, &level.path, assets)?;
        let Some(cell) = cell.and_then(|cell| level.check.snap(cell)) else {
            return Ok(assets.resources.resource_path(&picture));
        };
        let sheet = TileSheet::of(&picture.data_ref());
        let map = level
            .check
            .board_node()
            .and_then(|map| editor.engine.scenes[level.scene].graph[map].cast());
        match sheet.zip(map) {
            Some((sheet, map)) => {
                let terrain =
                    if level.check.is_floor(cell) { Terrain::Floor } else { Terrain::Wall };
                edits::change(
                    editor,
                    "Change the tiles",
                    sheet.apply(terrain, map, &level.path, assets)?,
                );
            }
            None => Edits { editor, level }.add_picture(picture, cell),
        }
    }
    Ok(None)
}
