//! The screen of a run in progress: play, its saving, and the trace on standard output.

use super::{
    controller::{Controller, Order},
    ending, guide,
    prelude::*,
    setup, start,
};
use crate::{
    engine::{input::Group, json::print_json},
    escape::{
        descent::{
            bot::{Bot, Style},
            run::Report,
        },
        view::descent::{foot, offer},
    },
    ui::{screen::Trace, screens::pause::Pause},
};
use std::io;

/// From the door's opening to its offer, or to the run's end.
const DOOR_LINGER: Ticks = Ticks(30);
/// A press that was meant for play is over by then.
const GUARD: Ticks = Ticks(50);
const BOT_REST: Ticks = Ticks(10);
const INTRODUCTION_TIME: Ticks = Ticks::from_seconds(7);

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// It is saved, and counts.
    Run,
    /// A bot's, or a designer's.
    Trial,
    Lesson(Lesson),
}

pub struct Playing {
    pub presenter: Presenter,
    pub controller: Controller,
    purpose: Purpose,
    mode: DescentMode,
    data: DataDir,
    bot: Option<Bot>,
    /// The boon that is selected at a door.
    selected: usize,
    met: BTreeSet<Species>,
    /// A kind that has just been met for the first time, and for how much longer its rule shows.
    introduction: Option<(Species, Ticks)>,
    /// How many moves had been made when the run was last saved, and last traced.
    kept: usize,
    traced: Option<(usize, usize)>,
}

impl Playing {
    /// The player has `met` those kinds in earlier runs.
    pub fn open(
        presenter: Presenter,
        purpose: Purpose,
        met: BTreeSet<Species>,
        cx: &mut Context,
    ) -> Next {
        presenter.start_music(cx);
        cx.play(presenter.recording.hero.sound());
        Next::push(Self {
            controller: Controller::new(presenter.view.hero.cell),
            purpose,
            mode: cx.modes.get::<DescentMode>().clone(),
            data: cx.runtime.assets.data.clone(),
            bot: cx.options.autoplay.then(|| Bot::new(Style::Planner { without: None })),
            selected: 0,
            met,
            introduction: None,
            kept: presenter.recording.moves(),
            traced: None,
            presenter,
        })
    }

    fn pause(&self, cx: &mut Context) -> Next {
        let help = Choice::new("menu-how-to-play", || Next::overlay(guide::HowToPlay::default()));
        let (run, title) = (&self.presenter.recording, Choice::new("menu-title", Next::title));
        if let Purpose::Lesson(lesson) = self.purpose {
            let again = Choice::new("action-restart", move || start::lesson(lesson));
            return Pause::new([help, again, title], Group::Escape, None).open(cx);
        }
        let new = Choice::new("menu-new-run", || Next::title().then(setup::open(None)));
        let link = WebLink::new([("descent", run.seed.as_str())]).offer(&cx.profile.settings);
        Pause::new(
            [help, start::same_seed(run), new].into_iter().chain(link).chain([title]),
            Group::Escape,
            Some(run.seed.clone()),
        )
        .open(cx)
    }

    /// The journal plays the whole run again, so it is told only at a milestone.
    /// With `is_left`, no more of the run will be played for now.
    fn keep(&mut self, is_a_milestone: bool, is_left: bool, profile: &mut Profile) {
        let (run, archive) = (&self.presenter.recording, &self.mode.archive);
        let is_the_first = std::mem::replace(&mut self.kept, run.moves()) == 0;
        if let Some(path) = self.mode.options.record_path(self.mode.runs_begun) {
            profile.writer.write(path, run.clone());
        }
        if self.purpose == Purpose::Run && self.kept > 0 {
            if is_a_milestone || is_the_first {
                archive.note_descent(run.clone(), &self.data, &mut profile.writer);
            }
            archive.keep_descent(run.clone(), &mut profile.writer);
        } else if self.purpose == Purpose::Trial
            && self.kept > 0
            && is_left
            && !self.mode.measures_frames
        {
            archive.keep_replay(run.clone(), &mut profile.writer);
        }
    }

    fn follow_meetings(&mut self) {
        self.introduction.take_if(|(_, left)| {
            left.count_down();
            *left == Ticks::ZERO
        });
        if self.introduction.is_none() && self.purpose == Purpose::Run {
            let new = self
                .presenter
                .view
                .found
                .iter()
                .filter_map(|(_, find)| find.species())
                .find(|it| !self.met.contains(it));
            self.met.extend(new);
            self.introduction = new.map(|species| (species, INTRODUCTION_TIME));
        }
    }

    fn choose_a_boon(&mut self, cx: &mut Context) -> Option<Order> {
        let (gesture, count, before) = (cx.gesture, self.presenter.view.offer.len(), self.selected);
        self.selected = gesture.item.filter(|&item| item < count).unwrap_or(before);
        match gesture.menu {
            _ if gesture.play == Some(Button::Pause) => return Some(Order::Pause),
            Some(Button::Confirm) if self.presenter.rest >= GUARD => {
                return Some(Order::Make(Move::Choose(self.selected)));
            }
            Some(way @ (Button::Left | Button::Right)) => {
                self.selected = menu::neighbour(before, count, way == Button::Right)
            }
            _ => {}
        }
        cx.cues.extend((self.selected != before).then_some(Cue::Play(menu::MOVE)));
        None
    }

    fn order(&mut self, cx: &mut Context) -> Option<Order> {
        if Controller::acts(cx.gesture) {
            self.presenter.hurry(cx.runtime);
        }
        let Presenter { floor, view, rest, .. } = &self.presenter;
        let wait = if floor.stage == Stage::Exploring { BOT_REST } else { GUARD + GUARD };
        match (&floor.stage, &mut self.bot) {
            (Stage::Won | Stage::Lost(..) | Stage::Leaving(_), _) => None,
            (_, Some(_)) if cx.gesture.play == Some(Button::Pause) => Some(Order::Pause),
            (_, Some(bot)) => {
                (!self.presenter.is_busy() && *rest >= wait).then(|| Order::Make(bot.choose(view)))
            }
            (Stage::Exploring, None) => {
                let is_idle = !self.presenter.is_busy();
                self.controller
                    .respond(view, cx)
                    .or_else(|| is_idle.then(|| self.controller.leave(view))?)
            }
            (Stage::Choosing, None) => self.choose_a_boon(cx),
        }
    }

    fn play(&mut self, cx: &mut Context) -> Result<Option<Next>> {
        match self.order(cx) {
            Some(Order::Make(wanted)) => {
                // It lies over the floor, so it soon goes once the player plays on.
                self.introduction.iter_mut().for_each(|(_, left)| *left = GUARD.min(*left));
                self.print_trace(cx)?;
                self.presenter.start(wanted, cx.runtime).unwrap_or_else(|refusal| {
                    self.controller.refuse(format!("refusal-{}", refusal.as_ref()), cx)
                })
            }
            Some(Order::Pause) => return Ok(Some(self.pause(cx))),
            None => {}
        }
        self.presenter.tick(cx);
        self.follow_meetings();
        self.print_trace(cx)?;
        let is_a_milestone = self.presenter.floor.stage != Stage::Exploring;
        if self.presenter.recording.moves() != self.kept
            && (is_a_milestone || cx.profile.writer.is_idle())
        {
            self.keep(is_a_milestone, self.presenter.floor.stage.is_over(), cx.profile);
        }
        let (rest, is_answered) = (
            self.presenter.rest,
            matches!(cx.gesture.menu, Some(Button::Confirm | Button::Back)) || self.bot.is_some(),
        );
        Ok(match self.presenter.floor.stage {
            Stage::Leaving(_) => Some(Next::wipe().then(Next::tell(|playing: &mut Self, cx| {
                Next::or_crash(playing.go_down(cx).map(|()| None))
            }))),
            Stage::Won if rest >= DOOR_LINGER => Some(self.onward(cx)),
            Stage::Lost(..) if rest >= GUARD && is_answered => Some(self.onward(cx)),
            _ => None,
        })
    }

    fn go_down(&mut self, cx: &mut Context) -> Result<()> {
        self.presenter.go_down(cx)?;
        self.controller.start_at(self.presenter.view.hero.cell);
        self.selected = 0;
        Ok(())
    }

    /// From a run that is over.
    fn onward(&self, cx: &mut Context) -> Next {
        let run = &self.presenter.recording;
        match self.purpose {
            Purpose::Lesson(lesson) if run.end != Some(End::Won) => start::lesson(lesson),
            Purpose::Lesson(lesson) => {
                self.mode.archive.add_to_journal(
                    Journal { lessons: [lesson].into(), ..Journal::default() },
                    &self.data,
                    &mut cx.profile.writer,
                );
                lesson.next().map_or_else(|| Next::title().then(setup::open(None)), start::lesson)
            }
            _ if cx.options.repeats() => start::new_run(None, (run.hero, run.rank)),
            _ => Next::leave().then(ending::open(run.clone(), self.purpose == Purpose::Run)),
        }
    }

    fn print_trace(&mut self, cx: &Context) -> Result<()> {
        let (presenter, trace) = (&self.presenter, cx.options.trace);
        let now = Some((presenter.floor.depth, presenter.recording.moves()));
        // As in `drive`, the state after a boon is that of the next floor.
        if trace != Trace::Off
            && !matches!(presenter.floor.stage, Stage::Leaving(_))
            && std::mem::replace(&mut self.traced, now) != now
        {
            print_json(
                &mut io::stdout(),
                &Report::of(
                    &presenter.floor,
                    presenter.scene(cx.runtime),
                    trace == Trace::Revealed,
                ),
            )?;
        }
        Ok(())
    }
}

impl Screen for Playing {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        Next::or_crash(self.play(cx))
    }

    fn resize(&mut self, runtime: &mut Runtime) {
        self.presenter.fit(runtime.canvas);
    }

    fn backdrop(&self, painter: &mut Painter) {
        let is_pointing = self.bot.is_none() && self.presenter.floor.stage == Stage::Exploring;
        self.presenter.draw(painter, is_pointing.then(|| self.controller.aim()));
    }

    fn draw(&self, painter: &mut Painter) {
        let (presenter, foot) = (&self.presenter, foot(painter.canvas).inset(4, 0));
        match presenter.floor.stage {
            Stage::Exploring => {
                match (self.purpose, self.introduction) {
                    (Purpose::Lesson(lesson), _) => guide::draw_step(painter, lesson, presenter),
                    (_, Some((species, _))) => {
                        guide::draw_introduction(painter, species, presenter)
                    }
                    _ => presenter.draw_banner(painter),
                }
                if self.bot.is_none() {
                    self.controller.draw(painter, &presenter.view, &self.met);
                }
            }
            Stage::Choosing | Stage::Leaving(_) if presenter.rest >= DOOR_LINGER => {
                offer::draw(painter, &presenter.view, Some(self.selected));
                painter.draw_hints(
                    &[
                        painter.hint(&[Button::Left, Button::Right], "hint-choose"),
                        painter.hint(&[Button::Confirm], "action-take"),
                    ],
                    foot.position,
                );
            }
            Stage::Lost(death, _) => {
                painter.spot(Spot::new(painter.canvas, None, Button::Confirm));
                painter.draw_hints(
                    &[painter.hint(&[Button::Confirm], "menu-continue")],
                    foot.position,
                );
                painter.label(&format!("death-{death}"), foot, ORANGE.right_aligned());
            }
            _ => {}
        }
    }

    /// The floor has its own music.
    fn appear(&mut self, _: &mut Context) {}

    /// A run that is over was kept as it ended.
    fn close(&mut self, profile: &mut Profile) {
        if self.presenter.recording.end.is_none() {
            self.keep(true, true, profile);
        }
    }
}
