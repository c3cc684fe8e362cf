//! The roster with its pictures, sounds and scenes, which are found by each id.

use super::prelude::*;
use crate::engine::files::Disk;

pub const HALL: &str = "data/duel/hall/hall.rgs";
pub const SELECTION_MUSIC: &str = data_file!("data/music/duel_select.ogg");
/// For a stage that has none of its own.
const COMBAT_MUSIC: &str = data_file!("data/music/duel.ogg");

pub const HALL_PICTURE: Sheet = Sheet::backdrop(data_file!("data/duel/hall/back.png"));
pub const MARKS: Sheet = Sheet::new("data/duel/marks.png", 16, 16);
pub const MARK_COUNT: i32 = 26;
/// A row for each stance, for gathering, and for each ailment.
pub const AURAS: Sheet = Sheet::new("data/duel/auras.png", 96, 128);
/// A row for each condition.
pub const WEATHER: Sheet = Sheet::new("data/duel/weather.png", 32, 32);

pub fn load_roster(data: &DataDir) -> Result<Roster> {
    Ok(Roster::load(&Disk, &data.resolve("data/duel"))?)
}

/// A replay's fighter may have left the roster. Then one of its class stands in.
fn shown_as(roster: &Roster, fighter: &Fighter) -> usize {
    let of_its_class = || roster.fighters.iter().position(|own| own.class == fighter.class);
    roster.find_fighter(&fighter.id).or_else(of_its_class).unwrap_or(0)
}

/// For a list, which should not wait for all the [`DuelAssets`].
pub fn load_portraits(fighters: &[Fighter; 2], data: &DataDir) -> Result<[Sheet; 2]> {
    let roster = load_roster(data)?;
    let portrait = |fighter| Look::portrait_of(&roster.fighters[shown_as(&roster, fighter)], data);
    Ok([portrait(&fighters[0])?, portrait(&fighters[1])?])
}

pub struct DuelAssets {
    pub roster: Roster,
    /// In the order of the roster's fighters.
    pub looks: Vec<Look>,
    /// In the order of its stages: the `back.png` of each that has one of the usual size.
    pub stage_pictures: Vec<Option<Sheet>>,
}

impl DuelAssets {
    pub async fn load(assets: &Assets) -> Result<Self> {
        let (roster, mut looks) = (load_roster(&assets.data)?, Vec::new());
        MARKS.with_frames((MARK_COUNT, 1), &assets.data)?;
        AURAS.with_frames((4, 8), &assets.data)?;
        WEATHER.with_frames((4, 3), &assets.data)?;
        for fighter in &roster.fighters {
            looks.push(Look::load(fighter, assets).await?);
        }
        let picture = |stage: &Stage| {
            let sheet = Sheet::named(
                format!("data/duel/stages/{}/back.png", stage.id),
                BASE_CANVAS.x,
                BASE_CANVAS.y,
            );
            sheet.with_frames((1, 1), &assets.data).ok()
        };
        Ok(Self { stage_pictures: roster.stages.iter().map(picture).collect(), roster, looks })
    }

    pub fn look_of(&self, fighter: &Fighter) -> &Look {
        &self.looks[shown_as(&self.roster, fighter)]
    }

    /// The path of the scene of `stage`, or of the first if that has left the roster.
    pub fn scene_of(&self, stage: &Stage) -> String {
        let id = &self.roster.stages[self.roster.find_stage(&stage.id).unwrap_or(0)].id;
        format!("data/duel/stages/{id}/stage.rgs")
    }

    pub fn music_of(&self, stage: &Stage, data: &DataDir) -> String {
        let own = self
            .roster
            .find_stage(&stage.id)
            .map(|it| format!("data/music/duel_{}.ogg", self.roster.stages[it].id));
        own.filter(|path| data.require(path).is_ok()).unwrap_or_else(|| COMBAT_MUSIC.into())
    }

    /// All that its files say in English, for a language's file to translate.
    pub fn english_words(&self) -> Vec<String> {
        let (fighters, stages) = (&self.roster.fighters, &self.roster.stages);
        let abilities = fighters.iter().flat_map(|it| &it.abilities).map(|it| &it.name);
        let stories = self
            .looks
            .iter()
            .flat_map(|it| &it.story)
            .flat_map(|it| [&it.plan, &it.weakness, &it.ending]);
        let names = fighters.iter().map(|it| &it.title).chain(stages.iter().map(|it| &it.name));
        names.chain(abilities).chain(stories).map(|it| it.en.clone()).collect()
    }

    /// The hall, and every stage.
    pub fn scenes(&self) -> impl Iterator<Item = String> {
        self.roster.stages.iter().map(|stage| self.scene_of(stage)).chain([HALL.into()])
    }
}
