//! Tiny levels drawn as text: `#` wall, `.` floor, `@` hero, `C` chest, `D` door in a wall,
//! `d` door on the floor, and a space for no tile. [`THINGS`] has the other signs.

pub use crate::{
    engine::testing::{loaded, runtime},
    escape::{rules::prelude::*, run::leg::Status},
};
use crate::{
    engine::{assets::scene_file::encode_scene, storage},
    escape::{
        authoring::{LevelCheck, wiring},
        level::campaign::{Campaign, LevelFile},
        replay::{Recording, Replay},
        run::{Run, course::Course},
        scripts::{door::Door, level::Level, player::Player},
        solver::Solution,
    },
};
use fyrox::{
    core::algebra::Vector3,
    resource::{model, model::ModelResourceExtension},
    scene::{
        base::BaseBuilder,
        dim2::rectangle::Rectangle,
        tilemap::{TileDefinitionHandle, TileMapBuilder, Tiles},
    },
    script::ScriptTrait,
};
use std::{fs, sync::Arc};

/// Each sign, and its prefab.
const THINGS: &[(char, &str)] = &[
    ('@', "player"),
    ('C', "chest"),
    ('D', "door"),
    ('d', "door"),
    ('^', "spikes"),
    ('O', "crate"),
    ('_', "plate"),
    ('L', "lever"),
    ('=', "gate"),
    ('K', "locked_gate"),
    ('%', "cracked_wall"),
    ('B', "keg"),
    ('o', "portal"),
    ('S', "sign"),
    ('G', "guard"),
    ('k', "key"),
    ('E', "enemy"),
    ('F', "flask"),
    ('W', "weapon"),
    ('c', "coffer"),
    ('r', "rune"),
    ('M', "monster"),
    ('~', "pool"),
];

pub const UP: Action = Action::Move(Direction::Up);
pub const DOWN: Action = Action::Move(Direction::Down);
pub const LEFT: Action = Action::Move(Direction::Left);
pub const RIGHT: Action = Action::Move(Direction::Right);
pub const ATTACK: Action = Action::Attack;
pub const INTERACT: Action = Action::Interact;

/// The hero starts facing the one chest, with floor all around.
pub const OPEN_ROOM: &[&str] =
    &["###D###", "#.....#", "#..@..#", "#..C..#", "#.....#", "#.....#", "#######"];
pub const CHEST: Cell = Cell::new(3, 3);

pub fn enemy(health: u32, attack: u32) -> Content {
    Content::Enemy(EnemyStats { health, attack, picture: 0, loot: Loot::Key })
}

pub fn flask(effect: Effect, amount: u32) -> Content {
    Content::Flask(Dose { effect, amount })
}

pub fn weapon(model: Model, bonus: u32) -> Content {
    Content::Weapon(WeaponStats { model, bonus })
}

/// A scene made of the shipped prefabs, as a designer would make it.
pub fn scene(runtime: &Runtime, rows: &[&str]) -> Scene {
    let mut scene = Scene::new();
    let root = scene.graph.get_root();
    scene.graph[root].set_name("Stage");
    let mut tiles = Tiles::default();
    let mut place = |name: &str, x: usize, y: usize| {
        let prefab =
            loaded(runtime.assets.load::<model::Model>(&format!("data/prefabs/{name}.rgs")));
        let node = prefab.instantiate(&mut scene);
        let middle = Vector3::new(-0.5 - x as f32, -0.5 - y as f32, 0.0);
        scene.graph[node].local_transform_mut().set_position(middle);
    };
    place("level", 0, 0);
    for (y, row) in rows.iter().enumerate() {
        for (x, sign) in row.chars().enumerate().filter(|&(_, sign)| sign != ' ') {
            let atlas_row = if "#D".contains(sign) { -1 } else { -5 };
            tiles.insert(
                Vector2::new(x as i32, -1 - y as i32),
                TileDefinitionHandle::new(0, -1, 0, atlas_row),
            );
            THINGS.iter().filter(|thing| thing.0 == sign).for_each(|thing| place(thing.1, x, y));
        }
    }
    let tile_set = loaded(runtime.assets.load("data/tiles/ruins.tileset"));
    TileMapBuilder::new(BaseBuilder::new().with_name("Board"))
        .with_tile_set(tile_set)
        .with_tiles(&tiles)
        .build(&mut scene.graph);
    scene
}

/// Takes the level as it is, though the game might refuse it: tiny ones are seldom fair.
pub fn level_file(mut scene: Scene) -> LevelFile {
    let check = LevelCheck::of(&mut scene.graph, "stage.rgs".as_ref());
    LevelFile::unchecked("stage.rgs".as_ref(), scene, check).unwrap()
}

pub fn save(mut scene: Scene, path: &Path) {
    fs::write(path, encode_scene(&mut scene).unwrap()).unwrap();
}

/// The first script of this kind in `scene`.
pub fn script<S: ScriptTrait>(scene: &mut Scene) -> &mut S {
    scene.graph.linear_iter_mut().find_map(|node| node.try_get_script_mut()).unwrap()
}

/// Gives `scene` a deck of `keys` keys and nothing else, and a door that needs them all.
pub fn deal_only_keys(scene: &mut Scene, keys: u32) {
    *script::<Level>(scene).deck = Deck { keys, ..Deck::default() };
    scene
        .graph
        .linear_iter_mut()
        .filter_map(|it| it.try_get_script_mut::<Door>())
        .for_each(|door| *door.keys_needed = keys);
}

/// A level with no deck and no clock, whose switches and gates are all in circuit 1.
pub fn make_a_puzzle(scene: &mut Scene) {
    deal_only_keys(scene, 0);
    *script::<Level>(scene).clock_seconds = 0;
    scene.graph.linear_iter_mut().for_each(|node| _ = wiring::swap_circuit(node, 1));
}

/// A run of two copies of one level, whose chests hold what the test says.
pub struct Stage {
    pub runtime: Runtime,
    pub run: Run,
}

impl Stage {
    /// `contents` go into the chests in reading order.
    pub fn new(rows: &[&str], contents: &[Content]) -> Self {
        Self::tuned(Difficulty::Normal, rows, contents, |_| {})
    }

    pub fn tuned(
        difficulty: Difficulty,
        rows: &[&str],
        contents: &[Content],
        tune: impl Fn(&mut Scene),
    ) -> Self {
        let mut runtime = runtime();
        let level_files = [(); 2].map(|()| {
            let mut scene = scene(&runtime, rows);
            tune(&mut scene);
            level_file(scene)
        });
        let cells = level_files[0].plan.chests.keys().copied();
        assert_eq!(cells.len(), contents.len());
        let deals = vec![cells.zip(contents.iter().copied()).collect(); 2];
        let campaign = Arc::new(Campaign::chain(level_files.into()));
        let course = Course { campaign, deals, seed: Seed::new("stage"), difficulty };
        Self { run: Run::watch(&course, &mut runtime).unwrap(), runtime }
    }

    pub fn puzzle(rows: &[&str], tune: impl Fn(&mut Scene)) -> Self {
        Self::tuned(Difficulty::Normal, rows, &[], |scene| {
            make_a_puzzle(scene);
            tune(scene);
        })
    }

    /// Plays the actions `u`, `d`, `l`, `r`, `a` and `i`, and returns the hero's column and row.
    pub fn play(&mut self, letters: &str) -> (i32, i32) {
        let action =
            |letter| [UP, DOWN, LEFT, RIGHT, ATTACK, INTERACT]["udlrai".find(letter).unwrap()];
        self.act(&Vec::from_iter(letters.chars().map(action)));
        (self.hero().cell.x, self.hero().cell.y)
    }

    /// The column and row of each thing of that `kind`.
    pub fn places(&self, kind: &'static str) -> Vec<(i32, i32)> {
        self.view().all(kind).map(|it| (it.cell.x, it.cell.y)).collect()
    }

    /// For each thing of that `kind`, whether it lets the hero through.
    pub fn open(&self, kind: &'static str) -> Vec<bool> {
        self.view().all(kind).map(|it| !it.blocks).collect()
    }

    /// [`OPEN_ROOM`], one tick after its chest was opened.
    pub fn facing(content: Content) -> Self {
        Self::facing_on(Difficulty::Normal, content)
    }

    pub fn facing_on(difficulty: Difficulty, content: Content) -> Self {
        let mut stage = Self::tuned(difficulty, OPEN_ROOM, &[content], |_| {});
        stage.act(&[INTERACT]);
        stage
    }

    /// Plays each action to its end.
    pub fn act(&mut self, actions: &[Action]) {
        for &action in actions {
            self.run.act(&mut self.runtime, action).unwrap();
        }
    }

    /// Plays what the solver has found, which must open a door in as many steps and ticks as it says.
    pub fn follow(&mut self, solution: &Solution) {
        let (last, others) = solution.commands.split_last().unwrap();
        others.iter().for_each(|&command| self.run.obey(&mut self.runtime, command).unwrap());
        // By one tick, so that the run stays in this level.
        self.press(INTERACT);
        let leg = self.run.leg();
        assert_eq!(
            (*last, leg.outcome, leg.ticks, self.run.steps),
            (Command::Act(INTERACT), Some(Outcome::Cleared), solution.ticks, solution.steps)
        );
    }

    /// Plays one tick, and returns its events.
    pub fn press(&mut self, action: Action) -> Vec<Event> {
        self.run.tick(&mut self.runtime, Some(action)).unwrap();
        self.run.log.events.clone()
    }

    pub fn wait(&mut self, ticks: u32) {
        self.run.wait(&mut self.runtime, Ticks(ticks)).unwrap();
    }

    /// How long `action` keeps the hero busy.
    pub fn time(&mut self, action: Action) -> u32 {
        let start = self.run.ticks().0;
        self.act(&[action]);
        self.run.ticks().0 - start
    }

    pub fn view(&self) -> View {
        self.run.view(&self.runtime)
    }

    pub fn hero(&self) -> Hero {
        self.view().hero
    }

    /// To start a test from a hurt or laden hero.
    pub fn hero_mut(&mut self) -> &mut Hero {
        &mut script::<Player>(self.run.scene.get_mut(&mut self.runtime)).hero
    }

    pub fn kind_at(&self, cell: Cell) -> Option<&'static str> {
        self.view().at(cell).last().map(|thing| thing.kind)
    }

    pub fn sight_at(&self, cell: Cell) -> Sight {
        self.view().at(cell)[0].sight.clone()
    }

    pub fn sprite_at(&self, cell: Cell) -> &Rectangle {
        let room = &self.run.attempt(&self.runtime).unwrap().room;
        self.run.scene.get(&self.runtime).graph
            [room.occupants[&room.places_in(cell).next().unwrap()].node]
            .cast()
            .unwrap()
    }

    pub fn status(&self) -> Status {
        self.run.status()
    }
}

/// The frozen sample `game/samples/NAME`. Those are never written again.
pub fn sample(name: &str) -> Recording {
    storage::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("samples").join(name)).unwrap()
}

pub fn staged(recording: &Recording, runtime: &Runtime, folders: &[PathBuf]) -> Course {
    loaded(
        Replay { path: "test".into(), recording: recording.clone().into() }
            .course(&runtime.assets, folders),
    )
}

/// Whether it agreed, how the run stood at the end, and when.
pub fn played(
    recording: &Recording,
    runtime: &mut Runtime,
    folders: &[PathBuf],
) -> (bool, Status, u32) {
    let mut run = Run::begin(&staged(recording, runtime, folders), runtime).unwrap();
    (recording.play(&mut run, runtime, |_| {}).unwrap(), run.status(), run.ticks().0)
}

/// From `first`, or else the main game.
pub fn course(
    runtime: &Runtime,
    first: Option<&Path>,
    seed: &str,
    difficulty: Difficulty,
) -> Course {
    Course::deal(
        &loaded(Campaign::load(&runtime.assets, first)).into(),
        Some(Seed::new(seed)),
        difficulty,
    )
    .unwrap()
}

pub type Change = fn(&mut Recording);
