//! The chart as a small picture, with marks for what the view holds.

use super::Seen;
use crate::{
    arena::{prelude::*, sheets::Mark},
    engine::assets::textures::blank_texture,
};
use fyrox::resource::texture::{TexturePixelKind, TextureResource};

/// Of its frame, in the canvas's top right.
pub const SIDE: i32 = 88;
const BORDER: i32 = 4;

/// Where the ground is shown within that frame.
pub fn corner(canvas: Area) -> Area {
    let frame = canvas.inset(2, 2).place(point(SIDE, SIDE), Align::End, Align::Start);
    frame.inset(BORDER, BORDER)
}

pub struct Minimap {
    sheet: Sheet,
    /// A pixel for each cell.
    texture: TextureResource,
    known: Option<u32>,
}

impl Minimap {
    pub fn new(side: i32) -> Self {
        let texture = blank_texture(point(side, side), TexturePixelKind::RGBA8);
        Self { sheet: Sheet::new("the minimap", side, side), texture, known: None }
    }

    pub fn follow(&mut self, chart: &Chart) {
        if self.known.replace(chart.known()) != Some(chart.known()) {
            self.paint(|cell| chart.tile(cell));
        }
    }

    pub fn paint(&self, tile_at: impl Fn(Cell) -> Option<Tile>) {
        let (side, mut texture) = (self.sheet.width, self.texture.data_ref());
        for (place, pixel) in (0..).zip(texture.modify().data_mut().chunks_mut(4)) {
            let color = match tile_at(Cell { x: place % side, y: place / side }) {
                None => BLACK,
                Some(Tile::Grass) => TEAL,
                // It is woven of these two on the ground as well.
                Some(Tile::Dirt) if (place % side + place / side) % 2 == 0 => RED,
                Some(Tile::Dirt | Tile::Paving) => GREY,
                // All that blocks the way is darker than all that does not.
                Some(Tile::Rock | Tile::Wall) => NAVY,
                Some(Tile::Tree) => PLUM,
            };
            pixel.copy_from_slice(&[color.r, color.g, color.b, color.a]);
        }
    }

    pub fn draw_ground(&self, painter: &mut Painter, area: Area) {
        painter.supply(self.sheet, &self.texture);
        painter.stretch(self.sheet.frame(0, 0), area, UNTINTED);
    }

    /// Where a place of the map is, when that fills `area`.
    pub fn locate(&self, at: rules::Point, area: Area) -> Point {
        area.position + point(at.x, at.y) * area.w() / (self.sheet.width * CELL)
    }

    pub fn draw_in_corner(&self, painter: &mut Painter, seen: Seen) {
        painter.panel(Skin::Plate, corner(painter.canvas).inflate(BORDER, BORDER));
        self.draw(painter, seen, corner(painter.canvas));
    }

    pub fn draw(&self, painter: &mut Painter, Seen { view, me, .. }: Seen, area: Area) {
        self.draw_ground(painter, area);
        let dot = (area.w() / 80).max(1) + 1;
        for body in view.bodies.iter().filter(|body| !matches!(body.kind, BodyKind::Player { .. }))
        {
            let color = if matches!(body.kind, BodyKind::Boss { .. }) { RED } else { ORANGE };
            let position = self.locate(body.at, area).add_scalar(-dot / 2);
            painter.fill(Area { position, size: point(dot, dot) }, color);
        }
        let landmarks =
            view.landmarks.iter().map(|landmark| (mark_of(landmark.place), landmark.at));
        let chests = view.loot.iter().filter(|loot| loot.kind == LootKind::Chest);
        let players = view.bodies.iter().filter_map(|body| match body.kind {
            BodyKind::Player { seat, .. } if seat != me.seat => {
                Some((sheets::small_emblem(seat.team), body.at))
            }
            _ => None,
        });
        let marks =
            landmarks.chain(chests.map(|chest| (Mark::Chest.into(), chest.at))).chain(players);
        for (frame, at) in marks.chain(me.body.map(|_| (Mark::You.into(), me.at))) {
            painter.sprite_centered(frame, self.locate(at, area));
        }
        for landmark in view.landmarks.iter().filter(|_| area.w() > SIDE) {
            if let Place::Start(team) = landmark.place {
                let above = self.locate(landmark.at, area) - point(0, 12);
                painter.sprite_centered(sheets::emblem(team), above);
            }
        }
    }
}

pub fn mark_of(place: Place) -> Frame {
    Frame::from(match place {
        Place::Start(_) => Mark::Start,
        Place::Bonfire { .. } => Mark::Bonfire,
        Place::Smithy => Mark::Smithy,
        Place::Merchant { .. } | Place::MerchantSign => Mark::Merchant,
        Place::Lair(BossKind::Stag) => Mark::Stag,
        Place::Lair(_) => Mark::Lair,
    })
}
