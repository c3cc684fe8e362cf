//! The scenes of a run, and a floor's beginning in one of them.

use crate::escape::{
    descent::{floor, prelude::*, replay::Recording, run::Floor},
    level::{piece::Piece, prelude::*},
    rules::room::Occupant,
};
use fyrox::{material::MaterialResource, scene::dim2::rectangle::Rectangle};

pub struct Scenery {
    pub(super) floors: Vec<LevelFile>,
    hero: Option<MaterialResource>,
}

impl Scenery {
    /// `own` is a scene that a designer is trying.
    pub async fn load(run: &Recording, own: Option<&Path>, assets: &Assets) -> Result<Self> {
        let mut floors = Vec::new();
        for plan in &run.plans {
            floors.push(floor::scene_of(plan, own, assets).await?);
        }
        Self::new(floors, run.hero, assets).await
    }

    /// From the scenes of a run's `floors`, for one who has them at hand.
    pub async fn new(floors: Vec<LevelFile>, hero: HeroKind, assets: &Assets) -> Result<Self> {
        let mut scenery = Self { floors, hero: None };
        if let Some(material) = hero.material() {
            scenery.hero = Some(assets.load(material).await?);
        }
        Ok(scenery)
    }

    /// The last floor of `run`, at its start. The hero's sprite takes so many ticks to step and to strike.
    pub(super) fn begin(
        &self,
        run: &Recording,
        step_ticks: u32,
        attack_ticks: u32,
    ) -> Option<(Scene, Floor)> {
        let (depth, plan) = (run.depth(), run.plans[run.depth()].clone());
        let level_file @ LevelFile { nodes, theme, .. } = &self.floors[depth];
        let (mut scene, mut room) =
            level_file.copy_to_play(Room::new(plan.layout.board.clone(), Tuning::default()))?;
        // The floor has the room that it plays in. The Level script only sends `Animate`.
        scene.graph[nodes.level].try_get_script_mut::<Level>()?.attempt =
            Some(Attempt::new(room.clone(), nodes.hero, true));
        for (&(cell, _), &node) in &nodes.things {
            // The plan has the coffers that were placed.
            match Occupant::on(node, &scene.graph)? {
                coffer if coffer.danger.is_some() => scene.graph.remove_node(node),
                other => room.add(cell, other),
            }
        }
        let (hero, tuning) = (
            &mut scene.graph[nodes.hero],
            Tuning { step_ticks, attack_ticks, ..Tuning::default() },
        );
        hero.try_get_script_mut::<Player>()?.enter(plan.layout.start, None, tuning);
        if let Some(material) = &self.hero {
            **hero.cast_mut::<Rectangle>()?.material_mut() = material.clone();
        }
        let floor = Floor::begin(
            run.terms(),
            depth,
            plan.into(),
            run.legs[depth].entry.clone(),
            room,
            &mut scene,
        )?;
        scene.graph.linear_iter_mut().for_each(|node| Piece::dress(node, *theme));
        Some((scene, floor))
    }
}
