//! Menus whose rows each lead somewhere.

use super::{input_guard::InputGuard, prelude::*};
use crate::engine::input::Scope;

/// For how long a tour shows each result, and then the title.
pub const TOUR_LINGER: Ticks = Ticks::from_seconds(3);

const LOWEST_ROW: i32 = 21;

type About = dyn Fn(&Painter) -> String + Send;

pub struct Choice {
    /// Of its text. The title also shows `ID-about`, if there is one.
    pub id: String,
    about: Option<Box<About>>,
    open: Box<dyn Fn() -> Next + Send>,
}

impl Choice {
    pub fn new(id: impl Into<String>, open: impl Fn() -> Next + Send + 'static) -> Self {
        Self { id: id.into(), about: None, open: Box::new(open) }
    }

    /// With a remark that is not a plain text.
    pub fn about(self, about: impl Fn(&Painter) -> String + Send + 'static) -> Self {
        Self { about: Some(Box::new(about)), ..self }
    }

    pub fn open(&self) -> Next {
        (self.open)()
    }

    pub fn remark(&self, painter: &Painter) -> Option<String> {
        let id = format!("{}-about", self.id);
        let own = self.about.as_ref().map(|about| about(painter));
        own.or_else(|| painter.text.has(&id).then(|| painter.text.get(&id)))
    }
}

pub struct Choices {
    pub items: Vec<Choice>,
    pub menu: Menu,
}

impl Choices {
    pub fn new(items: impl IntoIterator<Item = Choice>) -> Self {
        Self { items: items.into_iter().collect(), menu: Menu::default() }
    }

    pub fn respond(&mut self, cx: &mut Context) -> Option<Next> {
        self.menu.respond(self.items.len(), cx).map(|item| self.items[item].open())
    }

    pub fn height(&self) -> i32 {
        self.items.len() as i32 * ROW_HEIGHT
    }

    /// The place of an `item` in `area`. Rows are lower than usual if they have to be.
    pub fn row(&self, item: usize, area: Area) -> Area {
        area.row(item, ROW_HEIGHT.min(area.h() / self.items.len() as i32).max(LOWEST_ROW))
    }

    /// From the top of `area` down.
    pub fn draw(&self, painter: &mut Painter, area: Area) {
        for (item, choice) in self.items.iter().enumerate() {
            let area = self.row(item, area);
            let color = self.menu.row(painter, item, area);
            painter.row_label(&choice.id, area, color);
        }
    }
}

/// The menu that follows a run, a duel or a match. Retry stands for its first item.
pub struct ResultMenu {
    pub choices: Choices,
    /// The item that Back stands for.
    back: usize,
    guard: InputGuard,
    age: Ticks,
}

impl ResultMenu {
    /// `back` is the text of one of the `items`, and `scope` that of the play that has ended.
    pub fn new(items: impl IntoIterator<Item = Choice>, back: &str, scope: Scope) -> Self {
        let choices = Choices::new(items);
        let back =
            choices.items.iter().position(|it| it.id == back).expect("Back leads to an item");
        Self { choices, back, guard: InputGuard::after(scope), age: Ticks::ZERO }
    }

    pub fn respond(&mut self, cx: &mut Context) -> Option<Next> {
        self.respond_unless(cx, false)
    }

    /// With `is_ignored`, this tick's gesture only counts as a sign that the player still plays.
    pub fn respond_unless(&mut self, cx: &mut Context, is_ignored: bool) -> Option<Next> {
        self.age.count_up();
        self.guard.filter(cx);
        if cx.options.tour && self.age >= TOUR_LINGER {
            Some(Next::title())
        } else if is_ignored {
            None
        } else if cx.retries() {
            Some(self.choices.items[0].open())
        } else if cx.goes_back() {
            Some(self.choices.items[self.back].open())
        } else {
            self.choices.respond(cx)
        }
    }

    /// What Retry and Back do.
    pub fn shortcuts(&self, painter: &Painter) -> [Hint; 2] {
        [(Button::Retry, 0), (Button::Back, self.back)]
            .map(|(button, item)| painter.hint(&[button], &self.choices.items[item].id))
    }
}
