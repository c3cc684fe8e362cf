//! A duel as the list of replays shows it.

use super::viewer;
use crate::{
    duel::{prelude::*, view::marks},
    engine::storage,
    ui::{
        mode::{AnyReplay, OpenedReplay},
        screen::TITLE_PICTURE,
    },
};
use std::sync::Arc;

const SUNSET: (Sheet, Point) = (TITLE_PICTURE, point(400, 205));

struct DuelReplay {
    duel: Arc<Recording>,
    /// None if Duel's data does not load.
    portraits: Option<[Sheet; 2]>,
}

pub async fn read(path: PathBuf, assets: Assets) -> OpenedReplay {
    let duel: Recording = storage::read(&path).map_err(|flaw| flaw.notice(&path))?;
    let portraits = load_portraits(&duel.fighters, &assets.data).ok();
    Ok(Box::new(DuelReplay { duel: duel.into(), portraits }))
}

impl AnyReplay for DuelReplay {
    fn watch(&self) -> Next {
        viewer::open(self.duel.clone())
    }

    fn draw_card(&self, painter: &mut Painter, area: Area) {
        let (duel, text) = (&self.duel, painter.text);
        let (card, outcome) =
            (PictureCard::scenic(painter, area, 5, SUNSET), duel.last_state().outcome);
        let [one, between, two] =
            card.picture.centered(point(150, 54)).columns([Px(54), Fill, Px(54)]);
        for ((seat, frame), portrait) in
            Seat::BOTH.into_iter().zip([one, two]).zip(self.portraits.iter().flatten())
        {
            let has_won = outcome == Some(Outcome::Won(seat));
            painter.panel(if has_won { Skin::Selection } else { Skin::Slot }, frame);
            painter.icon(portrait.frame(0, 0), frame);
            if has_won {
                painter.icon(Icon::Trophy, frame.translate(point(0, -36)));
            }
        }
        painter.icon(Icon::Attack, between);

        let name = |seat: Seat| {
            duel.names
                .as_ref()
                .map_or(&duel.fighters[seat.index()].name, |it| &it[seat.index()])
                .as_str()
                .into()
        };
        let heading = match outcome {
            Some(Outcome::Won(seat)) => text.with("duel-won", [("name", name(seat))]),
            Some(Outcome::Draw) => text.get("duel-draw"),
            None => text.get("menu-duel"),
        };
        let rivals =
            text.with("replay-of-duel", [("one", name(Seat::One)), ("two", name(Seat::Two))]);
        let rounds = text.count("replay-rounds", duel.rounds.len() as u32);
        let lines = [
            (&*heading, YELLOW),
            (&rivals, SILVER),
            (marks::say(&duel.stage.name, text), SILVER),
            (&rounds, GREY),
        ];
        for (index, (line, color)) in lines.into_iter().enumerate() {
            painter.write(line, card.line(index), color.centered().may_be_cut());
        }
    }
}
