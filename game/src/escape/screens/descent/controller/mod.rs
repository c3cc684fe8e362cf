//! Turns keys, a pad and the mouse into moves. All three work one cursor, which also goes to the bars.

mod drawing;

use super::{marking::Marking, prelude::*};
use crate::{
    engine::input::{Click, Input},
    escape::view::{descent::Aim, direction_of},
};

const REMARK_TIME: Ticks = Ticks::from_seconds(2);

pub enum Order {
    Make(Move),
    Pause,
}

/// What the next choice of a cell is for, or what goes on from the last.
#[derive(Default)]
enum Pending {
    #[default]
    None,
    Throwing,
    /// The pencil has been picked up.
    Noting,
    Marking(Marking),
    /// The door was chosen while keys still lay on the floor.
    Leaving,
}

pub struct Controller {
    pub focus: Target,
    /// Where the cursor comes back to from the bars.
    last_cell: Cell,
    pending: Pending,
    uses_the_mouse: bool,
    /// The text that says why nothing happened, and for how much longer it shows.
    pub remark: Option<(String, Ticks)>,
    /// A finger is coarse, so the first tap on a chest or an enemy only selects it.
    tapped: Option<Target>,
    /// A move that would kill the hero is made only when it is asked for again.
    warned_of: Option<Move>,
}

/// What the first button does to a cell, and the text that says so. A chest that is noted or shown to
/// be dangerous is struck, so that a slip of the hand does not open it.
fn plain_move(cell: Cell, view: &FloorView) -> Option<(Move, &'static str)> {
    let strike = (Move::Strike(cell), "action-strike");
    Some(match view.squares[cell] {
        Square::Solid | Square::LitBomb => return None,
        Square::Chest { shown: Some(find), .. } if !find.is_harmless() => strike,
        Square::Chest { shown: None, mark: Some(Mark::Bomb | Mark::Danger(1..)), .. }
        | Square::Enemy(_) => strike,
        Square::Chest { .. } | Square::Door => (Move::Open(cell), "action-open"),
        Square::Open => (Move::Go(cell), "action-go"),
        Square::Key | Square::Weapon(_) | Square::Flask(_) => (Move::Go(cell), "action-take"),
    })
}

impl Controller {
    pub fn new(cell: Cell) -> Self {
        Self {
            focus: Target::Cell(cell),
            last_cell: cell,
            pending: Pending::None,
            uses_the_mouse: false,
            remark: None,
            tapped: None,
            warned_of: None,
        }
    }

    /// The same hand goes on, on a new floor.
    pub fn start_at(&mut self, cell: Cell) {
        *self = Self { uses_the_mouse: self.uses_the_mouse, ..Self::new(cell) };
    }

    /// The next move on the way out: to each key that lies in reach, and then to the door.
    pub fn leave(&mut self, view: &FloorView) -> Option<Order> {
        if !matches!(self.pending, Pending::Leaving) {
            return None;
        }
        let reached = view.reached();
        let keys = view
            .layout()
            .cells
            .iter()
            .filter(|&&cell| view.squares[cell] == Square::Key && reached[cell]);
        let nearest = keys.min_by_key(|key| key.steps_to(view.hero.cell));
        // A lit bomb makes each walk a choice.
        let is_calm = view.layout().cells.iter().all(|&cell| view.squares[cell] != Square::LitBomb);
        Some(Order::Make(match nearest.filter(|_| is_calm) {
            Some(&key) => Move::Go(key),
            None => {
                self.pending = Pending::None;
                Move::Open(view.layout().door)
            }
        }))
    }

    pub fn aim(&self) -> Aim {
        Aim { target: self.focus, throws: matches!(self.pending, Pending::Throwing) }
    }

    pub fn refuse(&mut self, id: impl Into<String>, cx: &mut Context) {
        self.remark = Some((id.into(), REMARK_TIME));
        cx.play(menu::REFUSE);
    }

    fn point_at(&mut self, target: Target) {
        if std::mem::replace(&mut self.focus, target) != target {
            (self.remark, self.warned_of, self.tapped) = (None, None, None);
        }
        self.last_cell = target.cell().unwrap_or(self.last_cell);
    }

    /// Whether this gesture may lead to a move, so that the one under way must end first.
    pub fn acts(gesture: Gesture) -> bool {
        let is_a_direction = gesture.play.or(gesture.menu).and_then(direction_of).is_some();
        if gesture.input.is_some() {
            !is_a_direction
        } else {
            gesture.menu.is_some() && !gesture.is_repeat
        }
    }

    pub fn respond(&mut self, view: &FloorView, cx: &mut Context) -> Option<Order> {
        let (gesture, all) =
            (cx.gesture, Target::all(view, Area::default().with_size(cx.runtime.canvas)));
        self.remark.take_if(|(_, left)| {
            left.count_down();
            *left == Ticks::ZERO
        });
        if Self::acts(gesture) && matches!(self.pending, Pending::Leaving) {
            self.pending = Pending::None;
        }
        self.uses_the_mouse =
            gesture.input.map_or(self.uses_the_mouse || gesture.item.is_some(), |it| {
                matches!(it, Input::Mouse(_))
            }) && !cx.controls.touch.is_in_use;
        if let Pending::Marking(marking) = &mut self.pending {
            let chosen = marking.respond(cx)?;
            self.pending = Pending::None;
            return chosen.map(Order::Make);
        }
        let pointed = gesture.item.and_then(|item| all.get(item)).map(|it| it.0);
        let kept = if all.iter().any(|it| it.0 == self.focus) {
            self.focus
        } else {
            Target::Cell(self.last_cell)
        };
        self.point_at(pointed.unwrap_or(kept));

        let (cell, is_on_the_floor) = (self.focus.cell(), pointed.and_then(Target::cell).is_some());
        let is_busy = !matches!(self.pending, Pending::None);
        let is_risky = cell.is_some_and(|it| {
            view.squares[it].is_a_chest() || matches!(view.squares[it], Square::Enemy(_))
        });
        let button = match gesture.input {
            Some(Input::Touch(Button::Confirm))
                if is_risky && !is_busy && self.tapped.replace(self.focus) != Some(self.focus) =>
            {
                return None;
            }
            _ if is_busy && gesture.menu == Some(Button::Back) => Button::Back,
            Some(Input::Mouse(Click::Right)) if is_on_the_floor => Button::Attack,
            Some(Input::Mouse(Click::Middle)) if is_on_the_floor => Button::Undo,
            // A swipe, which is no turn of the wheel.
            None if cx.controls.touch.is_in_use => return None,
            None if gesture.menu.is_some() && !gesture.is_repeat => {
                return Marking::turn(cell?, gesture.menu == Some(Button::Up), view)
                    .map(Order::Make);
            }
            _ => match gesture.play.or(gesture.menu) {
                Some(button) => button,
                // A key that is held goes on typing, with no input.
                None => {
                    let letter = gesture.input.and(gesture.letter)?;
                    return Marking::typed(cell?, letter, view).map(Order::Make);
                }
            },
        };
        self.press(button, &all, view, cx)
    }

    /// `all` is what can be pointed at.
    fn press(
        &mut self,
        button: Button,
        all: &[(Target, Area)],
        view: &FloorView,
        cx: &mut Context,
    ) -> Option<Order> {
        let cell = self.focus.cell();
        match button {
            Button::Pause => return Some(Order::Pause),
            Button::Interact | Button::Confirm => return self.choose(view, cx),
            Button::Attack => return self.make_with_care(Move::Strike(cell?), view, cx),
            Button::Undo => self.begin_marking(cell?, view, cx),
            Button::Restart => self.point_at(if cell.is_some() {
                Target::Flask(0)
            } else {
                Target::Cell(self.last_cell)
            }),
            Button::Back => self.pending = Pending::None,
            _ => {
                // A direction that is held stops at the floor's edge.
                let next = self.focus.towards(direction_of(button)?, all);
                self.point_at(next.filter(|next| {
                    !cx.gesture.is_repeat || next.cell().is_some() == cell.is_some()
                })?);
            }
        }
        None
    }

    fn begin_marking(&mut self, cell: Cell, view: &FloorView, cx: &mut Context) {
        match Marking::new(cell, view) {
            Some(marking) => self.pending = Pending::Marking(marking),
            None => self.refuse("refusal-nothing-to-mark", cx),
        }
    }

    fn choose(&mut self, view: &FloorView, cx: &mut Context) -> Option<Order> {
        match (self.focus, std::mem::take(&mut self.pending)) {
            (Target::Cell(cell), Pending::Throwing) => return Some(Order::Make(Move::Throw(cell))),
            (Target::Cell(cell), Pending::Noting) => self.begin_marking(cell, view, cx),
            (Target::Cell(cell), _) if view.squares[cell] == Square::Door => {
                self.pending = Pending::Leaving;
                return self.leave(view);
            }
            (Target::Cell(cell), _) => {
                return self.make_with_care(plain_move(cell, view)?.0, view, cx);
            }
            (Target::Menu, _) => return Some(Order::Pause),
            (Target::Pencil, Pending::None) => self.pick_up(Pending::Noting, cx),
            (Target::Flask(place), Pending::None) => match *view.gear.kept.flasks.get(place)? {
                FlaskKind::Poison => self.pick_up(Pending::Throwing, cx),
                FlaskKind::Potion if view.hero.health == view.hero.max_health => {
                    self.refuse("note-full-health", cx)
                }
                flask => {
                    self.point_at(Target::Cell(self.last_cell));
                    return Some(Order::Make(Move::Use(flask)));
                }
            },
            _ => {}
        }
        None
    }

    fn pick_up(&mut self, pending: Pending, cx: &mut Context) {
        self.pending = pending;
        self.point_at(Target::Cell(self.last_cell));
        cx.play(menu::SELECT);
    }

    /// Unless it would kill the hero, and has not been asked for before.
    fn make_with_care(
        &mut self,
        wanted: Move,
        view: &FloorView,
        cx: &mut Context,
    ) -> Option<Order> {
        let is_fatal = match wanted {
            Move::Open(cell) => view.would_a_touch_kill(cell),
            Move::Strike(cell) => view.would_a_blow_kill(cell),
            _ => false,
        };
        self.pending = Pending::None;
        if is_fatal && self.warned_of.replace(wanted) != Some(wanted) {
            self.refuse("refusal-fatal", cx);
            return None;
        }
        Some(Order::Make(wanted))
    }
}
