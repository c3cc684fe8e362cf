//! The shots, loot and warnings that a team sees.

use super::{Outlook, names::Key};
use crate::{
    prelude::*,
    world::{Figure, Threat, along_and_across},
};

/// How far from a player the ground of a warning is shown, when its anchor is unseen.
const FELT: i32 = CELL;

impl Outlook<'_> {
    pub fn shots(self) -> Vec<(Key, Shot)> {
        let seen = self.world.shots.iter().filter(|shot| self.sees(shot.at));
        let shots = seen.map(|shot| {
            let hostile = self.world.team_of(shot.hit.by) != Some(self.team);
            let (kind, at, heading) = (shot.flight.kind, shot.at, shot.heading);
            (shot.serial.into(), Shot { id: Id(0), kind, at, heading, hostile })
        });
        shots.collect()
    }

    pub fn loot(self) -> Vec<(Key, Loot)> {
        let seen = self.world.loot.iter().filter(|loot| self.sees(loot.at));
        seen.map(|it| (it.serial.into(), Loot { id: Id(0), kind: it.kind, at: it.at })).collect()
    }

    pub fn warnings(self) -> Vec<(Key, Warning)> {
        let mut warnings = Vec::new();
        for threat in self.world.threats.iter().filter(|threat| threat.is_announced) {
            let (left, total) = (threat.lands_at - self.world.now, threat.total);
            self.grounds(threat, |key, at, shape| {
                warnings.push((key, Warning { id: Id(0), at, shape, left, total }));
            });
        }
        warnings
    }

    /// Shows the threat's ground if its anchor is seen, or else the piece under each member.
    pub fn grounds(self, threat: &Threat, mut show: impl FnMut(Key, Point, Shape)) {
        if self.sees(threat.at) {
            return show(threat.serial.into(), threat.at, threat.shape);
        }
        for (_, player) in self.world.members(self.team) {
            let figure = &player.figure;
            if figure.is_alive()
                && threat.covers(figure.at, figure.radius)
                && self.world.ground.is_clear(threat.at, figure.at)
            {
                let (at, shape) = piece_under(figure, threat);
                show(Key { serial: threat.serial, form: 1 + player.seat.place }, at, shape);
            }
        }
    }
}

/// It shows which way a lane runs, but neither of its ends, nor a circle's middle or size.
fn piece_under(figure: &Figure, threat: &Threat) -> (Point, Shape) {
    match threat.shape {
        Shape::Circle { .. } => (figure.at, Shape::Circle { radius: FELT }),
        Shape::Lane { heading, half_width, .. } => {
            let (_, across) = along_and_across(figure.at - threat.at, heading);
            let on_axis = figure.at - (heading + Angle::degrees(90)).offset(across);
            (on_axis - heading.offset(FELT), Shape::Lane { heading, length: 2 * FELT, half_width })
        }
    }
}
