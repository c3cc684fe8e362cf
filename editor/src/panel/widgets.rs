//! The Level panel's window: what it shows, and what its user asks for.

use super::{
    parts::{
        BAD, GOOD, button, check_box, control, heading, label, note, paragraph, row, text_box,
        window,
    },
    problems::ProblemList,
    tool::Tool,
};
use crate::prelude::*;
use fyrox::gui::{
    button::ButtonMessage,
    check_box::CheckBoxMessage,
    decorator::DecoratorMessage,
    dropdown_list::{DropdownList, DropdownListBuilder, DropdownListMessage},
    numeric::{NumericUpDown, NumericUpDownBuilder},
    progress_bar::{ProgressBar, ProgressBarBuilder, ProgressBarMessage},
    utils::make_dropdown_list_option,
};

pub const WINDOW: &str = "LevelPanel";

const TOOLS_A_ROW: usize = 4;

pub enum Request {
    Create(NewLevel),
    Pick(Tool),
    Select(Handle<Node>),
    /// One of the boxes under Show was clicked.
    Toggle,
    Reseed,
    Rate,
}

pub struct Widgets {
    name: Handle<TextBox>,
    sides: [Handle<NumericUpDown<u32>>; 2],
    theme: Handle<DropdownList>,
    create: Handle<Button>,
    new_level_note: Handle<Text>,
    tools: Vec<(Tool, Handle<Button>)>,
    props: Handle<DropdownList>,
    tool_note: Handle<Text>,
    shown_tool: Option<(Option<Tool>, String)>,
    cells: Handle<CheckBox>,
    deal: Handle<CheckBox>,
    seed: Handle<TextBox>,
    rate: Handle<Button>,
    progress: Handle<ProgressBar>,
    rating: Handle<Text>,
    pub problems: ProblemList,
}

impl Widgets {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let themes =
            Theme::all().map(|theme| make_dropdown_list_option(ctx, theme.as_ref())).collect();
        let widgets = Self {
            name: text_box(ctx, ""),
            sides: [20, 10].map(|cells| {
                let side = NumericUpDownBuilder::new(control()).with_value(cells);
                side.with_min_value(*NewLevel::SIDES.start())
                    .with_max_value(*NewLevel::SIDES.end())
                    .build(ctx)
            }),
            theme: DropdownListBuilder::new(control())
                .with_items(themes)
                .with_selected(0)
                .with_close_on_selection(true)
                .build(ctx),
            create: button(ctx, "Create"),
            new_level_note: note(ctx, 32.0, "The screen shows 20 by 10 cells, walls included."),
            tools: Tool::all().into_iter().map(|it| (it, button(ctx, &it.title()))).collect(),
            props: DropdownListBuilder::new(control()).with_close_on_selection(true).build(ctx),
            tool_note: paragraph(ctx, WidgetBuilder::new().with_height(48.0), ""),
            shown_tool: None,
            cells: check_box(ctx, "Solid (red) and unreachable (yellow) cells"),
            deal: check_box(ctx, "The deal for seed"),
            seed: text_box(ctx, "1"),
            rate: button(ctx, "Rate this level"),
            progress: ProgressBarBuilder::new(control()).build(ctx),
            rating: note(ctx, 48.0, ""),
            problems: ProblemList::new(ctx),
        };
        widgets.lay_out(ctx);
        widgets
    }

    fn lay_out(&self, ctx: &mut BuildContext) {
        let tools = Vec::from_iter(self.tools.iter().map(|(_, button)| button.to_base()));
        let tools = Vec::from_iter(tools.chunks(TOOLS_A_ROW).map(|some| row(ctx, some)));
        let [name, size, prop] = ["Name", "Width, height", "Prop"].map(|text| label(ctx, text));
        let sides = row(ctx, &self.sides.map(|side| side.to_base()));
        let rows = [
            heading(ctx, "New level"),
            row(ctx, &[name, self.name.to_base()]),
            row(ctx, &[size, sides]),
            row(ctx, &[self.theme.to_base(), self.create.to_base()]),
            self.new_level_note.to_base(),
            heading(ctx, "Tools"),
            StackPanelBuilder::new(WidgetBuilder::new().with_children(tools)).build(ctx).to_base(),
            row(ctx, &[prop, self.props.to_base()]),
            self.tool_note.to_base(),
            heading(ctx, "Show"),
            self.cells.to_base(),
            row(ctx, &[self.deal.to_base(), self.seed.to_base()]),
            heading(ctx, "Rating by the paced bot"),
            row(ctx, &[self.rate.to_base(), self.progress.to_base()]),
            self.rating.to_base(),
            heading(ctx, "Problems"),
            self.problems.column.to_base(),
        ];
        let column = StackPanelBuilder::new(
            WidgetBuilder::new().with_margin(Thickness::uniform(2.0)).with_children(rows),
        )
        .build(ctx);
        let content =
            ScrollViewerBuilder::new(WidgetBuilder::new()).with_content(column).build(ctx);
        window(ctx, WINDOW, "Level", content.to_base());
    }

    pub fn request(&self, message: &UiMessage, ui: &UserInterface) -> Option<Request> {
        let clicked = |button: Handle<Button>| {
            matches!(message.data_from(button), Some(ButtonMessage::Click))
        };
        let toggled =
            |check: Handle<CheckBox>| message.data_from::<CheckBoxMessage>(check).is_some();
        if clicked(self.create) {
            let [width, height] = self.sides.map(|side| *ui[side].value);
            let theme = Theme::all().nth(ui[self.theme].selection.unwrap_or(0)).unwrap_or_default();
            Some(Request::Create(NewLevel::new(&ui[self.name].text(), width, height, theme)))
        } else if clicked(self.rate) {
            Some(Request::Rate)
        } else if toggled(self.cells) || toggled(self.deal) {
            Some(Request::Toggle)
        } else if message.data_from::<TextMessage>(self.seed).is_some() {
            Some(Request::Reseed)
        } else if let Some(DropdownListMessage::Open) = message.data_for(self.props) {
            Some(Request::Pick(Tool::Place(Piece::Prop)))
        } else if let Some(&(tool, _)) = self.tools.iter().find(|&&(_, button)| clicked(button)) {
            Some(Request::Pick(tool))
        } else {
            self.problems.culprit(clicked).map(Request::Select)
        }
    }

    pub fn seed(&self, ui: &UserInterface) -> String {
        ui[self.seed].text()
    }

    pub fn prop(&self, ui: &UserInterface) -> Option<usize> {
        *ui[self.props].selection
    }

    pub fn shows_cells(&self, ui: &UserInterface) -> bool {
        *ui[self.cells].checked == Some(true)
    }

    pub fn shows_deal(&self, ui: &UserInterface) -> bool {
        *ui[self.deal].checked == Some(true)
    }

    pub fn say_about_new_level(&self, ui: &UserInterface, note: String, is_bad: bool) {
        ui.send(self.new_level_note, TextMessage::Text(note));
        let brush = Brush::Solid(if is_bad { BAD } else { GOOD });
        ui.send(self.new_level_note, WidgetMessage::Foreground(brush.into()));
    }

    /// `tool` is none while one of the editor's own is in use.
    pub fn show_tool(&mut self, ui: &UserInterface, tool: Option<Tool>, cell: Option<String>) {
        let help = tool.map_or("Choose a tool to edit by cells.", Tool::help);
        let note = cell.map_or(help.into(), |cell| format!("{help}\nCell {cell}"));
        if self.shown_tool.replace((tool, note.clone())) == self.shown_tool {
            return;
        }
        for &(its_tool, button) in &self.tools {
            ui.send(*ui[button].decorator, DecoratorMessage::Select(tool == Some(its_tool)));
        }
        ui.send(self.tool_note, TextMessage::Text(note));
    }

    pub fn show_props(&self, ui: &mut UserInterface, props: &[PathBuf]) {
        let names = props
            .iter()
            .map(|path| path.file_stem().unwrap_or_default().to_string_lossy().replace('_', " "));
        let items =
            names.map(|name| make_dropdown_list_option(&mut ui.build_ctx(), &name)).collect();
        ui.send(self.props, DropdownListMessage::Selection(None));
        ui.send(self.props, DropdownListMessage::Items(items));
        ui.send(self.props, DropdownListMessage::Selection(props.first().map(|_| 0)));
    }

    pub fn show_rating(&self, ui: &UserInterface, rating: String, done: f32) {
        ui.send(self.rating, TextMessage::Text(rating));
        ui.send(self.progress, ProgressBarMessage::Progress(done));
    }
}
