//! Fyrox's own nodes in a level.

use super::{packs::Draft, stage::*};
use crate::escape::{authoring::LevelCheck, run::Run};
use fyrox::{
    asset::untyped::ResourceKind,
    core::{
        Uuid,
        algebra::Vector3,
        math::curve::{Curve, CurveKey, CurveKeyKind},
    },
    generic_animation::track::TrackBinding,
    material::{Material, MaterialResource, shader::ShaderResource},
    scene::{
        animation::{Animation, prelude::*},
        base::BaseBuilder,
        dim2::rectangle::RectangleBuilder,
        sound::{SoundBuilder, Status as SoundStatus},
    },
};

#[test]
fn what_the_game_leaves_out_is_a_warning_and_all_else_is_not() {
    let (draft, runtime) = (Draft::new(), runtime());
    let path = draft.folder().join("moss-gate.rgs");
    let mut scene = loaded(runtime.assets.load_scene(&path));
    let solid = MaterialResource::new_embedded(Material::standard());
    RectangleBuilder::new(BaseBuilder::new().with_name("Slab"))
        .with_material(solid)
        .build(&mut scene.graph);
    let problems = LevelCheck::of(&mut scene.graph, &path).problems;
    let mut culprits =
        Vec::from_iter(problems.iter().map(|it| (scene.graph[it.node].name(), it.is_error)));
    culprits.sort();
    assert_eq!(culprits, [("ParticleSystem", false), ("PointLight", false), ("Slab", false)]);
}

#[test]
fn a_material_whose_shader_is_still_loading_is_not_taken_for_a_wrong_one() {
    let mut scene = scene(&runtime(), OPEN_ROOM);
    let shader = ShaderResource::new_pending(Uuid::new_v4(), ResourceKind::External);
    let material = Material::from_shader(shader);
    RectangleBuilder::new(BaseBuilder::new().with_name("Slab"))
        .with_material(MaterialResource::new_embedded(material))
        .build(&mut scene.graph);
    let problems = LevelCheck::of(&mut scene.graph, "a.rgs".as_ref()).problems;
    assert!(problems.iter().all(|it| !it.fault.contains("material")), "{problems:?}");
}

#[test]
fn an_animation_player_moves_its_node_in_play() {
    let mut stage = Stage::puzzle(&["#D#", "#@#", "###"], |scene| {
        let node = RectangleBuilder::new(BaseBuilder::new().with_name("Cloud"))
            .build(&mut scene.graph)
            .to_base();
        let (mut track, mut animation, mut all) =
            (Track::new_position(), Animation::default(), AnimationContainer::new());
        track.data_container_mut().curves_mut()[0] = Curve::from(
            [0.0, 2.0].map(|it| CurveKey::new(it, it * 3.0, CurveKeyKind::Linear)).to_vec(),
        );
        animation.add_track_with_binding(TrackBinding::new(node), track);
        animation.set_time_slice(0.0..2.0);
        all.add(animation);
        AnimationPlayerBuilder::new(BaseBuilder::new())
            .with_animations(all)
            .build(&mut scene.graph);
    });
    stage.wait(59);
    let cloud =
        stage.run.scene.get(&stage.runtime).graph.find_by_name_from_root("Cloud").unwrap().1;
    assert!((**cloud.local_transform().position() - Vector3::new(3.0, 0.0, 0.0)).norm() < 0.1);
}

#[test]
fn only_sound_nodes_that_are_playing_are_heard_and_they_outlast_an_undo() {
    let mut runtime = runtime();
    let mut scene = scene(&runtime, &["#D##", "#@.#", "####"]);
    make_a_puzzle(&mut scene);
    for status in [SoundStatus::Playing, SoundStatus::Stopped] {
        let tune = loaded(runtime.assets.load(&Theme::Crypt.music()));
        SoundBuilder::new(BaseBuilder::new())
            .with_buffer(Some(tune))
            .with_status(status)
            .build(&mut scene.graph);
    }
    let campaign = crate::escape::level::campaign::Campaign::chain(vec![level_file(scene)]).into();
    let course =
        crate::escape::run::course::Course::deal(&campaign, None, Difficulty::Normal).unwrap();
    let mut stage = Stage { run: Run::watch(&course, &mut runtime).unwrap(), runtime };
    stage.play("r");
    stage.run.undo(&mut stage.runtime).unwrap();
    assert_eq!(
        stage.run.level_file().sounds.playing(&stage.run.scene.get(&stage.runtime).graph).len(),
        1
    );
}
