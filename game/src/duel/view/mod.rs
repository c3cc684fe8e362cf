//! A duel as it is seen and heard. It is given only rounds that have been played, so it cannot
//! betray a choice.

pub mod abilities;
mod bars;
pub mod marks;
mod story;

use super::{
    prelude::*,
    scripts::{fighter_sprite::Pose, stage_scene::*},
};
use bars::Bars;
use fyrox::resource::texture::TextureResource;
use std::collections::VecDeque;

/// A fighter who strikes from close by stops this far from the rival.
const STRIKING_DISTANCE: i32 = 70;
const LOG_LINES: usize = 2;

/// One step in the showing of a round.
#[derive(Clone, Debug)]
enum Step {
    /// Both choices are shown; with a seat, the coin that falls for it too.
    Reveal([Slot; 2], Option<Seat>),
    Act(Act),
    Settle(State),
}

impl Step {
    fn of(round: &Round) -> impl Iterator<Item = Self> {
        let reveal = Self::Reveal(round.choices, round.tossed.then_some(round.first));
        let acts = round.acts.iter().cloned().map(Self::Act);
        [reveal].into_iter().chain(acts).chain([Self::Settle(round.after)])
    }

    fn length(&self) -> Ticks {
        Ticks(match self {
            Self::Reveal(_, None) => 20,
            Self::Reveal(_, Some(_)) => 60,
            Self::Act(_) => 64,
            Self::Settle(state) if state.outcome.is_some() => 70,
            Self::Settle(_) => 12,
        })
    }
}

/// How long `rounds` take to show.
pub fn length_of(rounds: &[Round]) -> Ticks {
    rounds.iter().flat_map(Step::of).map(|step| step.length()).sum()
}

pub struct Presenter {
    pub fighters: [Fighter; 2],
    pub looks: [Look; 2],
    /// As far as it has been shown.
    pub state: State,
    /// The choices of the round that is being shown.
    pub revealed: Option<[Slot; 2]>,
    /// Nothing may flash or shake.
    calm: bool,
    _pictures: [[TextureResource; 4]; 2],
    scene: StageScene,
    stage: Stage,
    bars: [Bars; 2],
    steps: VecDeque<Step>,
    step_time: Ticks,
    /// The latest last.
    log: Vec<Act>,
    time: Ticks,
}

impl Presenter {
    /// The opening of `duel`.
    pub fn new(
        duel: &Recording,
        assets: &DuelAssets,
        stage: LoadedStage,
        runtime: &mut Runtime,
    ) -> Self {
        let looks = duel.fighters.each_ref().map(|fighter| assets.look_of(fighter).clone());
        let pictures = looks.each_ref().map(|look| look.pictures(&runtime.assets));
        let scene = StageScene::open(stage, runtime);
        for seat in Seat::BOTH {
            scene.show_fighter(runtime, seat, Some(&looks[seat.index()]));
        }
        runtime.step();
        let mut fighters = duel.fighters.clone();
        if fighters[0].name == fighters[1].name {
            (1..).zip(&mut fighters).for_each(|(number, own)| own.name += &format!(" {number}"));
        }
        Self {
            fighters,
            looks,
            state: duel.opening,
            revealed: None,
            calm: false,
            _pictures: pictures,
            scene,
            stage: duel.stage.clone(),
            bars: duel.opening.sides.each_ref().map(Bars::of),
            steps: VecDeque::new(),
            step_time: Ticks::ZERO,
            log: Vec::new(),
            time: Ticks::ZERO,
        }
    }

    pub fn queue(&mut self, round: &Round) {
        self.steps.extend(Step::of(round));
    }

    /// Back to the opening of `duel`, with all its rounds to come.
    pub fn rewind(&mut self, duel: &Recording, runtime: &mut Runtime) {
        (self.state, self.bars) = (duel.opening, duel.opening.sides.each_ref().map(Bars::of));
        (self.revealed, self.steps, self.step_time, self.log) = Default::default();
        duel.rounds.iter().for_each(|round| self.queue(round));
        for seat in Seat::BOTH {
            self.scene.animate(runtime, seat, |sprite| sprite.play(Pose::Idle, 0));
        }
        runtime.step();
    }

    /// Whether every round that it was given has been shown.
    pub fn is_idle(&self) -> bool {
        self.steps.is_empty()
    }

    pub fn tick(&mut self, cx: &mut Context) {
        self.calm = cx.is_calm();
        if let Some(step) = self.steps.pop_front() {
            self.perform(&step, cx.runtime, cx.cues);
            self.step_time.count_up();
            if self.step_time < step.length() {
                self.steps.push_front(step);
            } else {
                self.step_time = Ticks::ZERO;
            }
        }
        for (bars, side) in self.bars.iter_mut().zip(&self.state.sides) {
            bars.follow(side);
        }
        self.time.count_up();
        cx.runtime.step();
    }

    fn perform(&mut self, step: &Step, runtime: &mut Runtime, cues: &mut Vec<Cue>) {
        match (step, self.step_time.0) {
            (&Step::Reveal(choices, toss), 0) => {
                self.revealed = Some(choices);
                cues.extend(toss.map(|_| Cue::Play(sound!("duel_toss"))));
            }
            (Step::Act(act), 0) => self.wind_up(act, runtime),
            (Step::Act(act), Pose::IMPACT) => self.land(act, runtime, cues),
            (&Step::Settle(state), 0) => {
                let is_news = state.coming != state.condition && state.outcome.is_none();
                cues.extend(is_news.then_some(Cue::Play(sound!("duel_condition"))));
                (self.state, self.revealed) = (state, None);
            }
            _ => {}
        }
    }

    fn wind_up(&self, act: &Act, runtime: &mut Runtime) {
        let [own, rival] = [act.seat, act.seat.rival()]
            .map(|seat| self.scene.places(runtime.canvas)[seat.index()].x);
        let (pose, reach) = match self.fighters[act.seat.index()].class {
            _ if !is_attack(act) => (Pose::Cast, 0),
            Class::Mage | Class::Archer => (Pose::Attack, 0),
            Class::Warrior | Class::Assassin => {
                (Pose::Attack, rival - own - (rival - own).signum() * STRIKING_DISTANCE)
            }
        };
        self.scene.animate(runtime, act.seat, |sprite| sprite.play(pose, reach));
    }

    fn land(&mut self, act: &Act, runtime: &mut Runtime, cues: &mut Vec<Cue>) {
        cues.push(Cue::Buffer(self.looks[act.seat.index()].sounds[act.slot.index()].clone()));
        cues.extend(is_critical(act).then_some(Cue::Play(sound!("duel_critical"))));
        if is_attack(act) {
            let falls = act.after.side(act.seat.rival()).health == 0;
            cues.extend(falls.then_some(Cue::Play(sound!("duel_fall"))));
            self.scene.animate(runtime, act.seat.rival(), |sprite| {
                sprite.play(if falls { Pose::Fall } else { Pose::Hurt }, 0);
                if !self.calm {
                    sprite.flash();
                }
            });
        }
        self.state.sides = act.after.sides;
        self.log.push(act.clone());
        self.log.drain(..self.log.len().saturating_sub(LOG_LINES));
    }

    /// The act that has landed, and how many ticks ago.
    fn landed(&self) -> Option<(&Act, u32)> {
        let Some(Step::Act(act)) = self.steps.front() else { return None };
        Some((act, self.step_time.0.checked_sub(Pose::IMPACT + 1)?))
    }

    fn scene_view(&self) -> SceneView {
        let is_heavy = |act: &Act| is_attack(act) && (act.slot == Slot::Fourth || is_critical(act));
        let heavy = self.landed().filter(|&(act, _)| is_heavy(act) && !self.calm);
        // Up and down only: the bars and the panels hide the picture's edges there.
        let shake =
            heavy.map_or(0, |(_, age)| (5 - age as i32 / 3).max(0) * [1, -1][age as usize / 2 % 2]);
        self.scene.view(point(0, shake))
    }

    /// All but the panels of abilities.
    pub fn draw(&self, painter: &mut Painter) {
        let places = self.scene.places(painter.canvas.size);
        painter.picture.scene = Some(self.scene_view());
        story::draw_weather(painter, self.state.condition, self.time);
        if let Some((act, age)) = self.landed() {
            story::draw_effect(painter, act, age, &self.looks[act.seat.index()], places);
        }
        for seat in Seat::BOTH {
            let who = (&self.fighters[seat.index()], &self.looks[seat.index()]);
            self.bars[seat.index()].draw(painter, seat, who, self.state.side(seat));
        }
        story::draw_round(painter, &self.state);
        if self.state.outcome.is_some() {
            return story::draw_outcome(painter, &self.state, &self.fighters);
        }
        story::draw_condition(painter, &self.state, &self.stage);
        story::draw_log(painter, &self.log, &self.fighters);
        if let Some((act, age)) = self.landed() {
            story::draw_numbers(painter, act, age, places);
        }
        if let Some(&Step::Reveal(_, Some(first))) = self.steps.front() {
            story::draw_toss(painter, &self.fighters[first.index()], self.step_time);
        }
    }
}

fn is_attack(act: &Act) -> bool {
    act.events.iter().any(|event| matches!(event, Event::Damaged { .. }))
}

fn is_critical(act: &Act) -> bool {
    act.events.iter().any(|event| matches!(event, Event::Damaged { critical: true, .. }))
}
