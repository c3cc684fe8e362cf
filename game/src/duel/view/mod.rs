//! A duel as it is seen and heard. It is given only rounds that have been played, so it cannot
//! betray a choice.

pub mod abilities;
mod acting;
mod bars;
pub mod log;
pub mod marks;
mod states;
mod steps;
pub mod story;
pub mod summary;

use super::{
    prelude::*,
    scripts::{fighter_sprite::*, stage_scene::*},
};
use bars::Bars;
use fyrox::resource::texture::TextureResource;
use marks::Figure;
use states::Status;
use std::collections::VecDeque;
pub use steps::length_of;
use steps::{Step, is_critical, is_hit, verdict};

/// All that one duel is shown with.
pub struct ViewAssets {
    stage: LoadedStage,
    looks: [Look; 2],
    bodies: [TextureResource; 2],
    music: String,
}

impl ViewAssets {
    pub async fn load(duel: &Recording, own: &DuelAssets, assets: &Assets) -> Result<Self> {
        let looks = duel.fighters.each_ref().map(|fighter| own.look_of(fighter).clone());
        let is_twin = looks[0].body == looks[1].body;
        Ok(Self {
            stage: StageScene::load(assets, &own.scene_of(&duel.stage)).await?,
            bodies: [
                looks[0].load_body(false, assets).await?,
                looks[1].load_body(is_twin, assets).await?,
            ],
            music: own.music_of(&duel.stage, &assets.data),
            looks,
        })
    }
}

pub struct Presenter {
    /// Each has the name that it is shown with.
    pub fighters: [Fighter; 2],
    pub looks: [Look; 2],
    /// As far as it has been shown.
    pub state: State,
    /// The choices of the round that is being shown.
    pub revealed: Option<[Slot; 2]>,
    pub music: String,
    /// Those that hold now.
    stances: [Option<Kind>; 2],
    /// Nothing may flash or shake.
    calm: bool,
    _pictures: [Vec<TextureResource>; 2],
    scene: StageScene,
    stage: Stage,
    bars: [Bars; 2],
    steps: VecDeque<Step>,
    step_time: Ticks,
    time: Ticks,
}

impl Presenter {
    /// The opening of `duel`.
    pub fn new(duel: &Recording, assets: ViewAssets, runtime: &mut Runtime) -> Self {
        let ViewAssets { stage, looks, bodies, music } = assets;
        let pictures = looks.each_ref().map(|look| look.pictures(&runtime.assets));
        let scene = StageScene::open(stage, runtime);
        for (seat, body) in Seat::BOTH.into_iter().zip(bodies) {
            scene.show_fighter(runtime, seat, Some(body));
        }
        runtime.step();
        let mut fighters = duel.fighters.clone();
        fighters
            .iter_mut()
            .zip(duel.names.iter().flatten())
            .for_each(|(own, name)| own.name = name.clone());
        if fighters[0].name == fighters[1].name {
            (1..).zip(&mut fighters).for_each(|(number, own)| own.name += &format!(" {number}"));
        }
        Self {
            fighters,
            looks,
            state: duel.opening,
            revealed: None,
            music,
            stances: [None; 2],
            calm: false,
            _pictures: pictures,
            scene,
            stage: duel.stage.clone(),
            bars: duel.opening.sides.each_ref().map(Bars::of),
            steps: VecDeque::new(),
            step_time: Ticks::ZERO,
            time: Ticks::ZERO,
        }
    }

    pub fn queue(&mut self, round: &Round) {
        self.steps.extend(Step::of(round));
    }

    /// For a duel that ends without a fall.
    pub fn queue_the_end(&mut self, state: State) {
        self.steps.push_back(Step::Settle(state));
    }

    /// Goes straight to `state`, with nothing to come.
    pub fn cut_to(&mut self, state: State, runtime: &mut Runtime) {
        (self.steps, self.step_time) = Default::default();
        self.bars = state.sides.each_ref().map(Bars::of);
        Seat::BOTH
            .into_iter()
            .for_each(|seat| self.scene.animate(runtime, seat, FighterSprite::stand));
        self.settle(state, runtime);
        runtime.step();
    }

    /// Back to the opening of `duel`, with all of it to come.
    pub fn rewind(&mut self, duel: &Recording, runtime: &mut Runtime) {
        self.cut_to(duel.opening, runtime);
        self.steps.extend(Step::of_all(duel));
    }

    /// Whether every round that it was given has been shown.
    pub fn is_idle(&self) -> bool {
        self.steps.is_empty()
    }

    /// Those of `rounds` that have been shown to their end.
    pub fn shown<'a>(&self, rounds: &'a [Round]) -> &'a [Round] {
        &rounds[..rounds.len().min(self.state.round as usize)]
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

    fn acting(&self) -> Option<&Act> {
        if let Some(Step::Act(act)) = self.steps.front() { Some(act) } else { None }
    }

    /// The act that has landed, and how many ticks ago.
    fn landed(&self) -> Option<(&Act, u32)> {
        let act = self.acting()?;
        Some((act, self.step_time.0.checked_sub(self.impact_of(act) + 1)?))
    }

    fn shake(&self) -> Point {
        let is_heavy = |act: &Act| is_hit(act) && (act.slot == Slot::Fourth || is_critical(act));
        let heavy = self.landed().filter(|&(act, _)| is_heavy(act) && !self.calm);
        // Up and down only: the bars and the panels hide the picture's edges there.
        let shake =
            heavy.map_or(0, |(_, age)| (5 - age as i32 / 3).max(0) * [1, -1][age as usize / 2 % 2]);
        point(0, shake)
    }

    /// All but the panels at the foot.
    pub fn draw(&self, painter: &mut Painter) {
        let places = self.scene.places(painter.canvas.size);
        self.scene.show(&mut painter.picture, self.shake());
        story::draw_weather(painter, self.state.condition, self.time);
        if self.state.outcome.is_none() {
            Seat::BOTH
                .into_iter()
                .for_each(|seat| self.draw_states(painter, seat, places[seat.index()]));
        }
        self.draw_action(painter, places);
        for seat in Seat::BOTH {
            let who = (&self.fighters[seat.index()], &self.looks[seat.index()]);
            self.bars[seat.index()].draw(painter, seat, who, self.state.side(seat));
        }
        story::draw_round(painter, &self.state);
        if self.state.outcome.is_some() {
            return story::draw_outcome(painter, &self.state, &self.fighters);
        }
        match self.verdict() {
            (ids, _) if ids.is_empty() => story::draw_condition(painter, &self.state, &self.stage),
            (ids, color) => story::draw_verdict(painter, &ids, color),
        }
        self.draw_numbers(painter, places);
        if let Some(&Step::Reveal(_, Some(first))) = self.steps.front() {
            story::draw_toss(painter, &self.fighters[first.index()], self.step_time);
        }
    }

    fn draw_states(&self, painter: &mut Painter, seat: Seat, place: Point) {
        let (fighter, stance) = (&self.fighters[seat.index()], self.stances[seat.index()]);
        let is_away = self
            .acting()
            .is_some_and(|act| act.seat == seat && self.motion_of(act).leaves_its_place());
        for (index, status) in
            Status::all(painter, fighter, self.state.side(seat), stance).iter().enumerate()
        {
            if !is_away {
                status.draw_aura(painter, (seat, place), self.time);
            }
            status.draw_line(painter, seat, index);
        }
    }

    fn draw_action(&self, painter: &mut Painter, places: [Point; 2]) {
        let Some(act) = self.acting() else { return };
        let (look, motion) = (&self.looks[act.seat.index()], self.motion_of(act));
        match (self.landed(), self.step_time.0.checked_sub(Pose::IMPACT)) {
            (Some((_, age)), _) if !act.events.is_empty() => {
                story::draw_effect(painter, act, age, look, places)
            }
            (None, Some(flown)) if motion.has_a_missile() => {
                let flown = flown as f32 / acting::FLIGHT_TICKS as f32;
                story::draw_missile(painter, act, (motion, flown), look, places);
            }
            _ => {}
        }
    }

    /// The texts that say what has just come of a choice.
    fn verdict(&self) -> (Vec<&'static str>, Color) {
        match (self.steps.front(), self.landed().zip(self.revealed)) {
            (Some(Step::Harm(harm)), _) if harm.amount == 0 => (vec!["clash-put-out"], CYAN),
            // A stance that does nothing is over too soon for its word to be read.
            (_, Some(((act, _), choices))) if !matches!(act.clash, Clash::Wasted | Clash::Held) => {
                let critical = is_critical(act).then_some("duel-critical");
                let ids = verdict(act, &self.fighters, choices).into_iter().chain(critical);
                (ids.collect(), if is_hit(act) { YELLOW } else { CYAN })
            }
            _ => (Vec::new(), WHITE),
        }
    }

    fn draw_numbers(&self, painter: &mut Painter, places: [Point; 2]) {
        let at = |seat: Seat| (seat, places[seat.index()]);
        if let Some((act, age)) = self.landed() {
            let (losses, gains): (Vec<_>, _) =
                Figure::of_act(act).into_iter().partition(Figure::is_loss);
            story::draw_numbers(painter, &losses, age, at(act.seat.rival()));
            story::draw_numbers(painter, &gains, age, at(act.seat));
        } else if let Some(Step::Harm(harm)) = self.steps.front() {
            story::draw_numbers(painter, &Figure::of_harm(harm), self.step_time.0, at(harm.seat));
        }
    }
}
