//! The pieces that the panel's windows are built from.

use crate::prelude::*;
use fyrox::gui::{
    UiNode, VerticalAlignment,
    button::ButtonMessage,
    check_box::CheckBoxBuilder,
    formatted_text::WrapMode,
    grid::{Column, GridBuilder, Row},
    text_box::{TextBoxBuilder, TextCommitMode},
    window::{WindowBuilder, WindowTitle},
};

pub const HEADING: Color = Color::opaque(0xff, 0xcd, 0x75);
pub const GOOD: Color = Color::opaque(0xa7, 0xf0, 0x70);
pub const BAD: Color = Color::opaque(0xff, 0x96, 0x78);

pub fn control() -> WidgetBuilder {
    WidgetBuilder::new().with_margin(Thickness::uniform(2.0)).with_height(24.0)
}

pub fn paragraph(ctx: &mut BuildContext, widget: WidgetBuilder, text: &str) -> Handle<Text> {
    TextBuilder::new(widget.with_margin(Thickness::uniform(4.0)))
        .with_wrap(WrapMode::Word)
        .with_text(text)
        .build(ctx)
}

/// A paragraph that keeps its `height` while it is empty.
pub fn note(ctx: &mut BuildContext, height: f32, text: &str) -> Handle<Text> {
    paragraph(ctx, WidgetBuilder::new().with_min_size([0.0, height].into()), text)
}

pub fn colored(color: Color) -> WidgetBuilder {
    WidgetBuilder::new().with_foreground(Brush::Solid(color).into())
}

pub fn heading(ctx: &mut BuildContext, text: &str) -> Handle<UiNode> {
    let margin = Thickness { left: 4.0, top: 10.0, right: 4.0, bottom: 2.0 };
    TextBuilder::new(colored(HEADING).with_margin(margin)).with_text(text).build(ctx).to_base()
}

pub fn label(ctx: &mut BuildContext, text: &str) -> Handle<UiNode> {
    paragraph(ctx, WidgetBuilder::new().with_vertical_alignment(VerticalAlignment::Center), text)
        .to_base()
}

pub fn button(ctx: &mut BuildContext, text: &str) -> Handle<Button> {
    ButtonBuilder::new(control()).with_text(text).build(ctx)
}

pub fn text_box(ctx: &mut BuildContext, text: &str) -> Handle<TextBox> {
    let builder = TextBoxBuilder::new(control()).with_text_commit_mode(TextCommitMode::Immediate);
    builder.with_vertical_text_alignment(VerticalAlignment::Center).with_text(text).build(ctx)
}

pub fn check_box(ctx: &mut BuildContext, text: &str) -> Handle<CheckBox> {
    let text = TextBuilder::new(WidgetBuilder::new().with_margin(Thickness::left(4.0)))
        .with_vertical_text_alignment(VerticalAlignment::Center)
        .with_text(text)
        .build(ctx);
    CheckBoxBuilder::new(control()).checked(Some(false)).with_content(text).build(ctx)
}

/// Side by side, in columns of equal width.
pub fn row(ctx: &mut BuildContext, cells: &[Handle<UiNode>]) -> Handle<UiNode> {
    for (column, &cell) in cells.iter().enumerate() {
        ctx[cell].set_column(column);
    }
    let grid = GridBuilder::new(WidgetBuilder::new().with_children(cells.iter().copied()))
        .add_row(Row::auto());
    grid.add_columns(vec![Column::stretch(); cells.len()]).build(ctx).to_base()
}

/// The editor's layout docks it by its `name`.
pub fn window(ctx: &mut BuildContext, name: &str, title: &str, content: Handle<UiNode>) {
    WindowBuilder::new(WidgetBuilder::new().with_name(name).with_width(320.0).with_height(640.0))
        .with_title(WindowTitle::text(title))
        .with_tab_label(title)
        .can_close(false)
        .can_minimize(false)
        .with_content(content)
        .build(ctx);
}

pub fn column(ctx: &mut BuildContext, rows: Vec<Handle<UiNode>>) -> Handle<UiNode> {
    StackPanelBuilder::new(
        WidgetBuilder::new().with_margin(Thickness::uniform(1.0)).with_children(rows),
    )
    .build(ctx)
    .to_base()
}

pub fn labelled(ctx: &mut BuildContext, words: &str, field: Handle<UiNode>) -> Handle<UiNode> {
    let label = label(ctx, words);
    row(ctx, &[label, field])
}

pub fn is_click(message: &UiMessage, button: Handle<Button>) -> bool {
    matches!(message.data_from(button), Some(ButtonMessage::Click))
}

pub fn is_checked(ui: &UserInterface, check_box: Handle<CheckBox>) -> bool {
    *ui[check_box].checked == Some(true)
}

/// Writes how something went in a `note`, in the colour for that.
pub fn say(ui: &UserInterface, note: Handle<Text>, outcome: Result<String, impl ToString>) {
    let (words, color) =
        outcome.map_or_else(|cause| (cause.to_string(), BAD), |words| (words, GOOD));
    ui.send(note, TextMessage::Text(words));
    ui.send(note, WidgetMessage::Foreground(Brush::Solid(color).into()));
}
