//! A script of the usual kind, on a node of a level.

use super::stage::*;
use crate::{
    engine::testing::loaded,
    escape::{
        authoring::review,
        level::campaign::Campaign,
        run::{Run, course::Course},
        scripts::prelude::*,
    },
};
use fyrox::{
    event::{DeviceEvent, DeviceId, ElementState, Event as OsEvent},
    plugin::error::GameError,
    scene::{base::BaseBuilder, pivot::PivotBuilder},
    script::{ScriptDeinitContext, ScriptMessageContext, ScriptMessagePayload},
};
use std::{cell::RefCell, sync::Arc};

script!(Lantern);

thread_local! {
    static CALLS: RefCell<Vec<&'static str>> = RefCell::default();
}

#[derive(Debug, ScriptMessagePayload)]
struct Flicker;

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "9a1f7f52-0d5e-4f0a-b0b1-2f4f6d3c8e77")]
struct Lantern {
    /// The method that fails.
    fails_in: String,
    /// The name of a node that it removes at a click.
    removes: String,
}

impl Lantern {
    fn note(&self, method: &'static str) -> GameResult {
        CALLS.with_borrow_mut(|calls| calls.push(method));
        if self.fails_in == method { Err(GameError::str("out of oil")) } else { Ok(()) }
    }
}

impl ScriptTrait for Lantern {
    fn on_init(&mut self, _: &mut ScriptContext) -> GameResult {
        self.note("on_init")
    }

    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<Flicker>(ctx.handle);
        self.note("on_start")
    }

    fn on_os_event(&mut self, _: &OsEvent<()>, ctx: &mut ScriptContext) -> GameResult {
        if ctx.input_state.is_mouse_button_pressed(0) {
            ctx.message_sender.send_to_target(ctx.handle, Flicker);
        }
        if let Some((node, _)) = ctx
            .scene
            .graph
            .find_by_name_from_root(&self.removes)
            .filter(|_| !self.removes.is_empty())
        {
            ctx.scene.graph.remove_node(node);
        }
        self.note("on_os_event")
    }

    fn on_update(&mut self, _: &mut ScriptContext) -> GameResult {
        self.note("on_update")
    }

    fn on_message(
        &mut self,
        _: &mut dyn ScriptMessagePayload,
        _: &mut ScriptMessageContext,
    ) -> GameResult {
        self.note("on_message")
    }

    fn on_deinit(&mut self, _: &mut ScriptDeinitContext) -> GameResult {
        self.note("on_deinit")
    }
}

const LIFE: [&str; 8] = [
    "on_init",
    "on_start",
    "on_update",
    "on_os_event",
    "on_update",
    "on_message",
    "on_update",
    "on_deinit",
];

fn save_level(runtime: &Runtime, lantern: Lantern, folder: &Path) -> PathBuf {
    let (mut scene, path) = (scene(runtime, OPEN_ROOM), folder.join("lit.rgs"));
    deal_only_keys(&mut scene, 1);
    PivotBuilder::new(BaseBuilder::new().with_name("Porch light").with_script(lantern))
        .build(&mut scene.graph);
    save(scene, &path);
    path
}

/// Begins the level from its file, clicks, plays two ticks and leaves.
fn play_with(lantern: Lantern) -> (Result<View>, Vec<Notice>) {
    let (mut runtime, folder) = (runtime(), tempfile::tempdir().unwrap());
    let path = save_level(&runtime, lantern, folder.path());
    let campaign = Arc::new(loaded(Campaign::load(&runtime.assets, Some(&path))));
    let mut run =
        Run::begin(&Course::deal(&campaign, None, Difficulty::Normal).unwrap(), &mut runtime)
            .unwrap();
    let event = DeviceEvent::Button { button: 0, state: ElementState::Pressed };
    runtime.os_input.record(OsEvent::DeviceEvent { device_id: DeviceId::dummy(), event });
    let outcome = run.wait(&mut runtime, Ticks(2)).map(|()| run.view(&runtime));
    drop(run);
    runtime.remove_dropped_scenes();
    (outcome, runtime.take_script_errors())
}

#[test]
fn a_script_goes_through_its_whole_life_cycle() {
    let (outcome, errors) = play_with(Lantern::default());
    assert_eq!((outcome.is_ok(), errors, CALLS.take()), (true, vec![], LIFE.into()));
}

#[test]
fn its_error_in_any_method_is_reported_once_with_the_file_and_the_node_and_play_goes_on() {
    for method in LIFE {
        let (outcome, errors) =
            play_with(Lantern { fails_in: method.into(), ..Lantern::default() });
        let [error] = &errors[..] else { panic!("{errors:?}") };
        let expected = format!(
            "lit.rgs: the Lantern script of \"Porch light\" failed in {method}: out of oil"
        );
        assert!(outcome.is_ok() && error.to_string().ends_with(&expected), "{error}");
    }
}

#[test]
fn the_check_of_a_level_lists_its_scripts_errors() {
    let (mut runtime, folder) = (runtime(), tempfile::tempdir().unwrap());
    let path = save_level(
        &runtime,
        Lantern { fails_in: "on_update".into(), ..Lantern::default() },
        folder.path(),
    );
    let problems = review(&mut runtime, &path, 1).unwrap();
    assert!(
        matches!(&problems[..], [only] if only.is_error && only.fault.contains("\"Porch light\"")),
        "{problems:?}"
    );
}

#[test]
fn a_thing_that_a_script_removes_is_gone_and_the_loss_of_the_hero_or_the_level_is_an_error() {
    let without = |name: &str| play_with(Lantern { removes: name.into(), ..Lantern::default() }).0;
    assert_eq!(without("Chest").unwrap().all("chest").count(), 0);
    for name in ["Player", "Level"] {
        assert!(
            without(name)
                .unwrap_err()
                .to_string()
                .ends_with(&format!("a script has removed or disabled the {name}"))
        );
    }
}
