//! A moving part of a stage: it loops through the columns of its sheet, and may drift across.

use crate::engine::script::*;

script!(Scenery);

#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "a9d4e1c3-62f7-4b08-9e35-1b7c8f40d2e9")]
#[visit(optional)]
pub struct Scenery {
    /// How many columns of the sheet the loop has.
    #[reflect(min_value = 1.0, max_value = 600.0)]
    #[default(4.into())]
    pub frames: InheritableVariable<u32>,
    /// How long each shows. There are 60 ticks in a second.
    #[reflect(min_value = 1.0, max_value = 600.0)]
    #[default(8.into())]
    pub frame_ticks: InheritableVariable<u32>,
    /// Pixels a second to the right, or to the left if negative. It comes round again.
    #[reflect(min_value = -600.0, max_value = 600.0)]
    #[default(0.into())]
    pub drift: InheritableVariable<i32>,
    #[visit(skip)]
    #[reflect(hidden)]
    time: Ticks,
}

impl ScriptTrait for Scenery {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        // In whole pixels, so that the picture stays on the canvas's grid.
        let way =
            |time: Ticks| i64::from(*self.drift) * i64::from(time.0) / i64::from(Ticks::PER_SECOND);
        let before = way(self.time);
        self.time.count_up();
        let (node, unit) = (&mut ctx.scene.graph[ctx.handle], PIXELS_PER_UNIT as f32);
        node.show_column(self.time.frame(*self.frame_ticks, *self.frames));
        let step = (way(self.time) - before) as f32;
        if step != 0.0 {
            let transform = node.local_transform_mut();
            let (mut place, half) =
                (**transform.position(), transform.scale().x.abs() * unit / 2.0);
            let x =
                (step - place.x * unit + half).rem_euclid(BASE_CANVAS.x as f32 + 2.0 * half) - half;
            place.x = -x / unit;
            transform.set_position(place);
        }
        Ok(())
    }
}
