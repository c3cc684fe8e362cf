//! The Level panel's window: its three pages, and the rows of each.

use super::{
    new_page::NewPage, onward::OnwardPicker, own_files::OwnFiles, palette::Palette, parts::*,
    problems::ProblemList, share_page::SharePage, testing::Testing,
};
use crate::prelude::*;
use fyrox::gui::{UiNode, check_box::CheckBoxMessage, decorator::DecoratorMessage};

pub const WINDOW: &str = "LevelPanel";

#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    Edit,
    New,
    Share,
}

pub struct Widgets {
    /// Each with its tab and its column.
    pages: Vec<(Page, Handle<Button>, Handle<UiNode>)>,
    pub palette: Palette,
    pub own_files: OwnFiles,
    pub onward: OnwardPicker,
    cells: Handle<CheckBox>,
    deal: Handle<CheckBox>,
    seed: Handle<TextBox>,
    pub testing: Testing,
    pub problems: ProblemList,
    pub new: NewPage,
    pub share: SharePage,
}

impl Widgets {
    pub fn new(editor: &mut Editor) -> Self {
        let (share, ctx) =
            (SharePage::new(editor), &mut editor.engine.user_interfaces.first_mut().build_ctx());
        let mut widgets = Self {
            pages: Vec::new(),
            palette: Palette::new(ctx),
            own_files: OwnFiles::new(ctx),
            onward: OnwardPicker::new(ctx),
            cells: check_box(ctx, "Solid (red) and unreachable (yellow) cells"),
            deal: check_box(ctx, "The deal for seed"),
            seed: text_box(ctx, "1"),
            testing: Testing::new(ctx),
            problems: ProblemList::new(ctx),
            new: NewPage::new(ctx),
            share,
        };
        let pages = [
            (Page::Edit, "Edit", widgets.edit_rows(ctx)),
            (Page::New, "New level", widgets.new.rows(ctx)),
            (Page::Share, "Share", widgets.share.rows(ctx)),
        ];
        widgets.pages =
            pages.map(|(page, title, rows)| (page, button(ctx, title), column(ctx, rows))).into();
        let tabs = row(ctx, &Vec::from_iter(widgets.pages.iter().map(|(_, tab, _)| tab.to_base())));
        let all = column(
            ctx,
            [tabs].into_iter().chain(widgets.pages.iter().map(|page| page.2)).collect(),
        );
        let content = ScrollViewerBuilder::new(WidgetBuilder::new()).with_content(all).build(ctx);
        window(ctx, WINDOW, "Level", content.to_base());
        widgets
    }

    fn edit_rows(&self, ctx: &mut BuildContext) -> Vec<Handle<UiNode>> {
        let level = [
            self.own_files.add.to_base(),
            self.onward.row(ctx),
            heading(ctx, "Show"),
            self.cells.to_base(),
            row(ctx, &[self.deal.to_base(), self.seed.to_base()]),
            heading(ctx, "Can it be won?"),
        ];
        [
            &self.palette.rows()[..],
            &level,
            &self.testing.rows(ctx),
            &[heading(ctx, "Problems"), self.problems.column.to_base()],
        ]
        .concat()
    }

    pub fn turn_to(&self, ui: &UserInterface, shown: Page) {
        for &(page, tab, column) in &self.pages {
            ui.send(*ui[tab].decorator, DecoratorMessage::Select(page == shown));
            ui.send(column, WidgetMessage::Visibility(page == shown));
        }
    }

    pub fn clicked_tab(&self, message: &UiMessage) -> Option<Page> {
        self.pages.iter().find(|(_, tab, _)| is_click(message, *tab)).map(|page| page.0)
    }

    /// Whether something under Show has changed.
    pub fn changes_the_view(&self, message: &UiMessage) -> bool {
        [self.cells, self.deal].iter().any(|&it| message.data_from::<CheckBoxMessage>(it).is_some())
            || message.data_from::<TextMessage>(self.seed).is_some()
    }

    /// That of the deal which is shown, if one is.
    pub fn seed(&self, ui: &UserInterface) -> Option<Seed> {
        is_checked(ui, self.deal).then(|| Seed::new(&ui[self.seed].text()))
    }

    pub fn shows_cells(&self, ui: &UserInterface) -> bool {
        is_checked(ui, self.cells)
    }
}
