//! How one fighter looks, moves and sounds, and what is told of it. None of it bears on the rules.

use super::scripts::fighter_sprite::Pose;
use crate::engine::{
    assets::textures::recolored, files::Disk, prelude::*, render::palette::ColorName,
};
use duel_rules::{Class, Fighter, Labels, Slot, Words};
use fyrox::resource::texture::TextureResource;
use fyrox_sound::buffer::SoundBufferResource;
use serde::Deserialize;
use std::collections::BTreeMap;
use tuning_file::{AnyCase, Format, Source};

/// How a blow reaches the rival.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Motion {
    /// The fighter stays where it is, and nothing flies.
    Stand,
    Dash,
    Leap,
    /// It vanishes, and is there.
    Blink,
    /// In these four a missile flies: level, at the knees, along the ground, or in an arc.
    Shot,
    Low,
    Ground,
    Lob,
}

impl Motion {
    pub fn leaves_its_place(self) -> bool {
        matches!(self, Self::Dash | Self::Leap | Self::Blink)
    }

    pub fn has_a_missile(self) -> bool {
        matches!(self, Self::Shot | Self::Low | Self::Ground | Self::Lob)
    }
}

/// `look.toml`. A fighter that has one has the longer sheet of poses too.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LookFile {
    #[serde(rename = "format")]
    _format: Format,
    plan: Labels<80>,
    weakness: Labels<80>,
    ending: Labels<360>,
    motions: [AnyCase<Motion>; 4],
    twin: BTreeMap<ColorName, AnyCase<ColorName>>,
}

#[derive(Clone, Debug)]
pub struct Story {
    pub plan: Words,
    pub weakness: Words,
    /// At the top of the ladder.
    pub ending: Words,
}

#[derive(Clone, Debug)]
pub struct Look {
    /// Its rows are the [`Pose`]s.
    pub body: Sheet,
    pub portrait: Sheet,
    /// A column for each ability.
    pub icons: Sheet,
    /// These two have a row for each ability.
    pub effects: Sheet,
    pub missiles: Option<Sheet>,
    pub sounds: Vec<SoundBufferResource>,
    pub motions: [Motion; 4],
    /// None without a `look.toml`.
    pub story: Option<Story>,
    /// The colours that differ in the second of two like fighters.
    twin: Vec<(Color, Color)>,
}

fn sheet_of(fighter: &Fighter, name: &str, side: i32) -> Sheet {
    Sheet::named(format!("data/duel/fighters/{}/{name}.png", fighter.id), side, side)
}

impl Look {
    pub fn portrait_of(fighter: &Fighter, data: &DataDir) -> Result<Sheet> {
        sheet_of(fighter, "portrait", 48).with_frames((1, 1), data)
    }

    pub async fn load(fighter: &Fighter, assets: &Assets) -> Result<Self> {
        let (id, data) = (&fighter.id, &assets.data);
        let sheet = |name, side, frames| sheet_of(fighter, name, side).with_frames(frames, data);
        let mut sounds = Vec::new();
        for slot in Slot::ALL {
            sounds
                .push(assets.load(&format!("data/sounds/duel/{id}_{}.wav", slot.number())).await?);
        }
        let path = data.require(&format!("data/duel/fighters/{id}/look.toml")).ok();
        let file: Option<LookFile> =
            path.map(|path| Source::read(&Disk, &path)?.parse()).transpose()?;
        let (story, motions, twin) = match file {
            Some(LookFile { plan, weakness, ending, motions, twin, .. }) => (
                Some(Story { plan: plan.into(), weakness: weakness.into(), ending: ending.into() }),
                motions.map(|motion| motion.0),
                twin.into_iter().map(|(from, to)| (from.into(), to.0.into())).collect(),
            ),
            None => {
                let is_close = matches!(fighter.class, Class::Warrior | Class::Assassin);
                let twin = vec![
                    (RED, BLUE),
                    (BLUE, RED),
                    (PLUM, NAVY),
                    (NAVY, PLUM),
                    (GREEN, SKY),
                    (TEAL, BLUE),
                ];
                (None, [if is_close { Motion::Dash } else { Motion::Stand }; 4], twin)
            }
        };
        let has_missiles = motions.iter().any(|motion| motion.has_a_missile());
        Ok(Self {
            body: sheet(
                "body",
                128,
                (4, if story.is_some() { Pose::ALL_ROWS } else { Pose::BASIC_ROWS }),
            )?,
            portrait: Self::portrait_of(fighter, data)?,
            icons: sheet("icons", 16, (4, 1))?,
            effects: sheet("effects", 96, (6, 4))?,
            missiles: has_missiles.then(|| sheet("missiles", 48, (4, 4))).transpose()?,
            sounds,
            motions,
            story,
            twin,
        })
    }

    /// Without a row for each ability, every attack has one pose, and all else another.
    pub fn pose_of(&self, slot: Slot, is_attack: bool) -> Pose {
        match self.story {
            Some(_) => [Pose::Attack, Pose::Second, Pose::Third, Pose::Fourth][slot.index()],
            None if is_attack => Pose::Attack,
            None => Pose::Cast,
        }
    }

    pub fn victory(&self) -> Pose {
        if self.story.is_some() { Pose::Victory } else { Pose::Cast }
    }

    /// They are large, so they are loaded only for those who fight.
    pub fn pictures(&self, assets: &Assets) -> Vec<TextureResource> {
        let sheets = [self.portrait, self.icons, self.effects].into_iter().chain(self.missiles);
        sheets.map(|sheet| assets.resources.request(sheet.path)).collect()
    }

    /// With `is_twin`, in its second colouring.
    pub async fn load_body(&self, is_twin: bool, assets: &Assets) -> Result<TextureResource> {
        let body = assets.load(self.body.path).await?;
        Ok(is_twin.then(|| recolored(&body, &self.twin)).flatten().unwrap_or(body))
    }
}
