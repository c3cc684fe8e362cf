//! The tools as a grid of pictures.

use super::{parts::*, tool::Tool};
use crate::prelude::*;
use fyrox::{
    gui::{
        Orientation, UiNode,
        decorator::DecoratorMessage,
        image::ImageBuilder,
        message::KeyCode,
        utils::make_simple_tooltip,
        wrap_panel::{WrapPanel, WrapPanelBuilder},
    },
    resource::{model::Model, texture::TextureResource},
    scene::dim2::rectangle::Rectangle,
};
use game::authoring::{PIXELS_PER_UNIT, block_on};

/// Of the basic tools.
const SHEET: &str = "data/ui/tools.png";
const SIDE: f32 = PIXELS_PER_UNIT as f32;

pub struct Palette {
    grid: Handle<WrapPanel>,
    note: Handle<Text>,
    buttons: Vec<(Tool, Handle<Button>)>,
    theme: Option<Theme>,
    shown: Option<(Option<Tool>, String)>,
}

/// A texture, and the part of it in pixels.
fn picture_of(
    tool: &Tool,
    theme: Theme,
    assets: &Assets,
) -> Option<(TextureResource, Option<Rect<f32>>)> {
    match tool {
        Tool::Place(_, prefab) | Tool::AnotherDoor(prefab) => {
            let prefab = block_on(assets.resources.request::<Model>(prefab)).ok()?;
            let prefab = prefab.data_ref();
            let mut root =
                prefab.get_scene().graph[prefab.get_scene().graph.get_root()].clone_box();
            Piece::dress(&mut root, theme);
            let sprite = root.cast::<Rectangle>()?;
            let texture = block_on((**sprite.material()).clone())
                .ok()?
                .data_ref()
                .texture("diffuseTexture")?;
            Some((texture, Some(sprite.uv_rect())))
        }
        Tool::Picture(path) => Some((assets.resources.request(path), None)),
        basic => {
            let index = Tool::BASIC.iter().position(|it| it == basic)?;
            Some((
                assets.resources.request(SHEET),
                Some(Rect::new(index as f32 * SIDE, 0.0, SIDE, SIDE)),
            ))
        }
    }
}

fn button_for(
    tool: &Tool,
    theme: Theme,
    assets: &Assets,
    ctx: &mut BuildContext,
) -> Handle<Button> {
    let mut frame = WidgetBuilder::new().with_width(SIDE).with_height(SIDE);
    if matches!(tool, Tool::AnotherDoor(_)) {
        frame = frame.with_child(
            TextBuilder::new(colored(Color::WHITE))
                .with_font_size(26.0.into())
                .with_shadow(true)
                .with_text("+")
                .build(ctx),
        );
    }
    let mut image =
        ImageBuilder::new(frame).with_keep_aspect_ratio(false).with_sync_with_texture_size(false);
    if let Some((texture, part)) = picture_of(tool, theme, assets)
        && let Ok(texture) = block_on(texture)
    {
        let size = texture.data_ref().kind().rectangle_size().unwrap_or_default().cast::<f32>();
        // A sprite may be larger than the cell that it stands in the middle of.
        let part = part.map_or(Rect::new(0.0, 0.0, size.x, size.y), |part| {
            part.deflate((part.w() - SIDE).max(0.0) / 2.0, (part.h() - SIDE).max(0.0) / 2.0)
        });
        image = image.with_texture(texture).with_uv_rect(Rect {
            position: part.position.component_div(&size),
            size: part.size.component_div(&size),
        });
    }
    let words =
        tool.key().map_or(tool.title(), |(_, letter)| format!("{} ({letter})", tool.title()));
    let widget = WidgetBuilder::new()
        .with_margin(Thickness::uniform(1.0))
        .with_width(SIDE + 8.0)
        .with_height(SIDE + 8.0);
    ButtonBuilder::new(widget.with_tooltip(make_simple_tooltip(ctx, &words)))
        .with_content(image.build(ctx))
        .build(ctx)
}

impl Palette {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let grid = WrapPanelBuilder::new(WidgetBuilder::new())
            .with_orientation(Orientation::Horizontal)
            .build(ctx);
        let note = paragraph(ctx, WidgetBuilder::new().with_height(48.0), "");
        Self { grid, note, buttons: Vec::new(), theme: None, shown: None }
    }

    pub fn rows(&self) -> [Handle<UiNode>; 2] {
        [self.grid.to_base(), self.note.to_base()]
    }

    pub fn offer(
        &mut self,
        tools: Vec<Tool>,
        theme: Theme,
        assets: &Assets,
        ui: &mut UserInterface,
    ) {
        if self.theme.replace(theme) != Some(theme)
            || !self.buttons.iter().map(|it| &it.0).eq(&tools)
        {
            self.buttons = tools
                .into_iter()
                .map(|tool| (button_for(&tool, theme, assets, &mut ui.build_ctx()), tool))
                .map(|(button, tool)| (tool, button))
                .collect();
            ui.send(
                self.grid,
                WidgetMessage::ReplaceChildren(
                    self.buttons.iter().map(|it| it.1.to_base()).collect(),
                ),
            );
            self.shown = None;
        }
    }

    pub fn has(&self, tool: &Tool) -> bool {
        self.buttons.iter().any(|(own, _)| own == tool)
    }

    pub fn clicked(&self, message: &UiMessage) -> Option<Tool> {
        self.buttons
            .iter()
            .find(|(_, button)| is_click(message, *button))
            .map(|(tool, _)| tool.clone())
    }

    /// The tool of that `key`. The square brackets go to those beside the `present` one.
    pub fn keyed(&self, key: KeyCode, present: &Tool) -> Option<Tool> {
        let (place, count) =
            (self.buttons.iter().position(|(tool, _)| tool == present)?, self.buttons.len());
        let index = match key {
            KeyCode::BracketLeft => (place + count - 1) % count,
            KeyCode::BracketRight => (place + 1) % count,
            _ => self
                .buttons
                .iter()
                .position(|(tool, _)| tool.key().is_some_and(|(own, _)| own == key))?,
        };
        Some(self.buttons[index].0.clone())
    }

    /// `tool` is none while one of the editor's own is in use.
    pub fn show(&mut self, ui: &UserInterface, tool: Option<&Tool>, cell: Option<String>) {
        let help = tool.map_or("Choose a tool to edit by cells.".into(), |tool| {
            format!("{}: {}", tool.title(), tool.help())
        });
        let note = cell.map_or(help.clone(), |cell| format!("{help}\nCell {cell}"));
        if self.shown.replace((tool.cloned(), note.clone())) == self.shown {
            return;
        }
        for (own, button) in &self.buttons {
            ui.send(*ui[*button].decorator, DecoratorMessage::Select(tool == Some(own)));
        }
        ui.send(self.note, TextMessage::Text(note));
    }
}
