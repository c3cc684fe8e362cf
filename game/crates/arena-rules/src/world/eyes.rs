//! Each team's sight.

use super::{Player, World};
use crate::{prelude::*, sight::FieldOfView};

/// How far a player sees from inside an obstacle.
const LANTERN_LIGHT: i32 = 2 * CELL;

impl World {
    pub fn look(&mut self) {
        for side in 0..self.sides.len() {
            let mut fields_of_view = std::mem::take(&mut self.sides[side].fields_of_view);
            let players = self.players[self.sides[side].players.clone()].iter();
            fields_of_view.clear();
            fields_of_view.extend(
                players.filter_map(|it| Some(FieldOfView::new(it.figure.at, self.eye(it)?))),
            );
            self.sides[side].fields_of_view = fields_of_view;
        }
        self.start_merchant_timer_if_seen();
    }

    pub fn eye(&self, player: &Player) -> Option<Eye> {
        if !player.figure.is_alive() {
            return None;
        }
        let (sight, aim) = (&self.tuning.basics.sight, player.aim);
        let pierces = player.actives.has(ItemKind::Lens);
        let circle =
            |radius| Eye { radius, reach: radius, aim, half_width: Angle::degrees(180), pierces };
        if !pierces && self.ground.obstacles.has(player.figure.at.cell()) {
            return Some(Eye { pierces: true, ..circle(LANTERN_LIGHT) });
        }
        Some(match self.settings.sight {
            Sight::Circle => circle(sight.circle),
            Sight::Cone => Eye {
                reach: sight.cone.max(sight.around_cone),
                half_width: sight.cone_degrees,
                ..circle(sight.around_cone)
            },
        })
    }

    pub fn fields_of_view(&self, team: Team) -> &[FieldOfView] {
        self.sides.get(team.index()).map_or(&[], |side| &side.fields_of_view)
    }

    pub fn sees(&self, team: Team, at: Point) -> bool {
        self.fields_of_view(team).iter().any(|it| it.sees(at, &self.ground.obstacles))
    }
}
