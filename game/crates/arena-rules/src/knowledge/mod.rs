//! What one team knows, and the one function that turns the world into its view.
//!
//! Nothing that the team cannot see may shape the view: not a value, not an id, and not the order
//! of a list. So whatever is new is sorted by how it looks before it is named.

mod bodies;
mod events;
mod landmarks;
mod members;
mod names;
mod things;

use crate::{
    prelude::*,
    sight::{Charting, FieldOfView},
    world::World,
};
use events::PendingEvents;
use landmarks::Landmarks;
use names::Ids;

#[derive(Clone, Debug)]
pub struct TeamKnowledge {
    team: Team,
    charting: Charting,
    /// Those that the charting has last had.
    surveyed: Vec<FieldOfView>,
    landmarks: Landmarks,
    pending_events: PendingEvents,
    last_id: Id,
    bodies: Ids,
    shots: Ids,
    loot: Ids,
    warnings: Ids,
}

/// The world, as one team can look at it.
#[derive(Clone, Copy)]
struct Outlook<'a> {
    world: &'a World,
    team: Team,
}

impl Outlook<'_> {
    fn sees(self, at: Point) -> bool {
        self.world.sees(self.team, at)
    }
}

impl TeamKnowledge {
    pub fn new(team: Team, world: &World) -> Self {
        Self {
            team,
            charting: Charting::new(world.ground.map.side),
            surveyed: Vec::new(),
            landmarks: Landmarks::new(Outlook { world, team }),
            pending_events: PendingEvents::default(),
            last_id: Id(0),
            bodies: Ids::default(),
            shots: Ids::default(),
            loot: Ids::default(),
            warnings: Ids::default(),
        }
    }

    /// Takes in what the team must remember of the tick that has just been played.
    pub fn observe(&mut self, world: &World) {
        let outlook = Outlook { world, team: self.team };
        let fields_of_view = world.fields_of_view(self.team);
        for changed in fields_of_view.iter().filter(|it| !self.surveyed.contains(it)) {
            self.charting.add(changed, &world.ground);
        }
        fields_of_view.clone_into(&mut self.surveyed);
        self.landmarks.observe(outlook, &self.charting.chart);
        self.pending_events.observe(outlook);
    }

    pub fn view(&mut self, world: &World) -> View {
        let (outlook, last_id) = (Outlook { world, team: self.team }, &mut self.last_id);
        let mut earlier = self.bodies.clone();
        let bodies = self.bodies.assign(outlook.bodies(), last_id, |body| &mut body.id);
        let events = self.pending_events.hand_over(|key| {
            self.bodies.id(key).unwrap_or_else(|| earlier.id_or_new(key, last_id))
        });
        View {
            team: self.team,
            tick: world.now,
            grace_left: world.settings.grace - world.now,
            stag_wakes_in: world.settings.stag_wakes(&world.tuning) - world.now,
            standings: standings(world),
            members: outlook.members(&self.bodies),
            bodies,
            shots: self.shots.assign(outlook.shots(), last_id, |shot| &mut shot.id),
            loot: self.loot.assign(outlook.loot(), last_id, |loot| &mut loot.id),
            warnings: self.warnings.assign(outlook.warnings(), last_id, |warning| &mut warning.id),
            landmarks: self.landmarks.list(outlook),
            chart: self.charting.chart.clone(),
            events,
            outcome: world.outcome.clone(),
        }
    }
}

fn standings(world: &World) -> Vec<Standing> {
    let standings = world.sides.iter().map(|side| Standing {
        alive: world.players[side.players.clone()].iter().map(|it| it.is_standing()).collect(),
        lives: side.lives,
        out: side.is_out,
    });
    standings.collect()
}
