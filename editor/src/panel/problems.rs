//! The open level's problems. Each is a button that selects the node at fault.

use super::parts::{BAD, GOOD, HEADING, colored, paragraph};
use crate::{panel::parts::is_click, prelude::*};
use fyrox::gui::{HorizontalAlignment, stack_panel::StackPanel};
use game::authoring::Problem;

const MOST_SHOWN: usize = 30;

pub struct ProblemList {
    pub column: Handle<StackPanel>,
    culprits: Vec<(Handle<Button>, Handle<Node>)>,
}

fn button_for(ctx: &mut BuildContext, problem: &Problem) -> Handle<Button> {
    let (word, color) = if problem.is_error { ("Error", BAD) } else { ("Warning", HEADING) };
    let text = paragraph(ctx, colored(color), &format!("{word}: {problem}."));
    let widget = WidgetBuilder::new()
        .with_margin(Thickness::uniform(2.0))
        .with_horizontal_alignment(HorizontalAlignment::Stretch);
    ButtonBuilder::new(widget).with_content(text).build(ctx)
}

impl ProblemList {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let column = StackPanelBuilder::new(WidgetBuilder::new()).build(ctx);
        Self { column, culprits: Vec::new() }
    }

    /// The node at fault in the problem that was clicked, if any.
    pub fn culprit(&self, message: &UiMessage) -> Option<Handle<Node>> {
        self.culprits.iter().find(|&&(button, _)| is_click(message, button)).map(|&(_, node)| node)
    }

    /// `problems` is none while no level is open.
    pub fn show(&mut self, ui: &mut UserInterface, problems: Option<&[Problem]>) {
        let (ctx, mut rows) = (&mut ui.build_ctx(), Vec::new());
        self.culprits.clear();
        for problem in problems.unwrap_or_default().iter().take(MOST_SHOWN) {
            let button = button_for(ctx, problem);
            self.culprits.extend(problem.culprit().map(|node| (button, node)));
            rows.push(button.to_base());
        }
        let summary = match problems.map(|all| all.len() - rows.len()) {
            None => Some((WidgetBuilder::new(), "No level is open.".into())),
            Some(_) if rows.is_empty() => {
                Some((colored(GOOD), "None. The level can be played.".into()))
            }
            Some(more) => (more > 0).then(|| (colored(BAD), format!("And {more} more."))),
        };
        rows.extend(summary.map(|(look, words)| paragraph(ctx, look, &words).to_base()));
        ui.send(self.column, WidgetMessage::ReplaceChildren(rows));
    }
}
