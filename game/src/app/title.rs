//! The title screen. Each mode's menu is an overlay of it.

use super::replays;
use crate::ui::{
    prelude::*,
    screen::TITLE_PICTURE,
    screens::{settings::SettingsScreen, title_menu},
};
use fyrox::core::futures::future::join_all;

const LOGO: Sheet = Sheet::new(data_file!("data/ui/logo.png"), 320, 96);

pub struct Title(Choices);

pub fn open() -> Next {
    Next::run(|cx| {
        let saved =
            Vec::from_iter(cx.modes.0.iter().filter_map(|mode| mode.saved_game(cx.profile)));
        Ok(Next::load(async |_| Ok(join_all(saved).await), show))
    })
}

fn show(saved: Vec<Option<Choice>>, cx: &mut Context) -> Result<Next, Notice> {
    let modes = cx.modes.0.iter().enumerate().map(|(place, mode)| {
        let open = move || Next::tell(move |_: &mut Title, cx| Some(cx.modes.0[place].menu()));
        Choice::new(format!("menu-{}", mode.name()), open)
    });
    let own = [
        Choice::new("menu-replays", replays::open),
        Choice::new("menu-settings", || Next::push(SettingsScreen::default())),
        Choice::new("menu-quit", Next::quit),
    ];
    Ok(Next::push(Title(Choices::new(saved.into_iter().flatten().chain(modes).chain(own)))))
}

impl Screen for Title {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        self.0.respond(cx)
    }

    fn backdrop(&self, painter: &mut Painter) {
        let [_, logo, tagline] = title_menu::layout(painter.canvas)[0].rows([Px(20), Fill, Px(20)]);
        let bob = [0, 1, 2, 2, 1, 0][painter.time.frame(14, 6) as usize];
        painter.backdrop(TITLE_PICTURE);
        painter.icon(LOGO.frame(0, 0), logo.translate(point(0, bob)));
        painter.label("tagline", tagline, YELLOW.centered().outlined());
    }

    fn draw(&self, painter: &mut Painter) {
        title_menu::draw(&self.0, painter, false);
    }
}
