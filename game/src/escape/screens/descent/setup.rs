//! The choice of a hero and a rank.

use super::{prelude::*, start, with_journal};

/// For the mouse, after the heroes.
const RANK: usize = HeroKind::VARIANTS.len();
const BEGIN: usize = RANK + 1;

pub struct Setup {
    seed: Option<Seed>,
    journal: Journal,
    /// The highest that each hero has won at.
    best_ranks: BTreeMap<HeroKind, Rank>,
    tuning: Arc<DescentTuning>,
    pub hero: HeroKind,
    pub rank: Rank,
}

pub fn open(seed: Option<Seed>) -> Next {
    with_journal(|journal, tuning, cx| {
        let options = &cx.modes.get::<DescentMode>().options;
        let (hero, rank) = journal
            .descents
            .last()
            .map_or((options.hero, options.rank), |last| (last.hero, last.rank));
        let (hero, rank) = (
            Some(hero).filter(|&it| journal.is_open(it)).unwrap_or_default(),
            rank.min(journal.highest_open_rank()),
        );
        let best_rank = |&hero: &HeroKind| {
            Some((hero, journal.wins().filter(|run| run.hero == hero).map(|run| run.rank).max()?))
        };
        let best_ranks = HeroKind::VARIANTS.iter().filter_map(best_rank).collect();
        Next::push(Setup { seed, journal, best_ranks, tuning, hero, rank })
    })
}

impl Setup {
    fn turn_rank(&mut self, is_upwards: bool) {
        let open = (0..=self.journal.highest_open_rank().number())
            .filter_map(|number| Rank::try_from(number).ok());
        self.rank = menu::cycle(open, self.rank, is_upwards);
    }

    fn draw_hero(&self, painter: &mut Painter, hero: HeroKind, card: Area) {
        let (is_open, text, numbers) =
            (self.journal.is_open(hero), painter.text, &self.tuning.heroes[&hero]);
        let [picture, name, gear, health] = card.inset(4, 4).rows([Fill, Px(18), Px(32), Px(18)]);
        painter.panel(if hero == self.hero { Skin::Selection } else { Skin::Slot }, card);
        painter.spot(Spot::new(card, Some(hero as usize), Button::Interact));
        painter.stretch(
            hero.portrait(),
            picture.centered(point(48, 48)),
            if is_open { UNTINTED } else { GREY },
        );
        painter.label(
            &format!("hero-{hero}"),
            name,
            if hero == self.hero { YELLOW } else { WHITE }.centered(),
        );
        if !is_open {
            return painter.icon(Symbol::Padlock, gear);
        }
        let flasks = numbers.flasks.iter().map(|flask| flask.icon());
        let pictures = Vec::from_iter(
            [sheets::weapon(numbers.weapon)]
                .into_iter()
                .chain(numbers.boon.map(Boon::picture))
                .chain(flasks),
        );
        let row = gear.centered(point(pictures.len() as i32 * 26, gear.h()));
        pictures.iter().enumerate().for_each(|(place, &picture)| {
            painter.icon(picture, row.cell(place, (pictures.len(), 1), 0))
        });
        let best = self.best_ranks.get(&hero).map(|rank| rank.number());
        let line = best.map_or_else(
            || text.count("hero-health", numbers.health),
            |rank| text.count("hero-best", rank),
        );
        painter.write(&line, health, if best.is_some() { LIME } else { SILVER }.centered());
    }

    fn about_the_hero(&self, text: &Text) -> (String, Color) {
        if let Some(badge) =
            Badge::that_opens(self.hero).filter(|_| !self.journal.is_open(self.hero))
        {
            return (
                text.with(
                    "hero-locked",
                    [("deed", text.get(&format!("badge-{badge}-about")).into())],
                ),
                ORANGE,
            );
        }
        let boon = self.tuning.heroes[&self.hero]
            .boon
            .map(|boon| words::of_a_boon(boon, &self.tuning, text));
        let boon = boon.map(|(name, about)| format!(" {name}: {about}")).unwrap_or_default();
        (text.get(&format!("hero-{}-about", self.hero)) + &boon, SILVER)
    }

    fn about_the_rank(&self, text: &Text) -> String {
        match self.rank.hardships().last() {
            Some(&last) => {
                let own =
                    text.count(&format!("hardship-{last}"), self.tuning.hardship(last, self.rank));
                text.with(
                    "rank-about",
                    [("rank", self.rank.number().into()), ("hardship", own.into())],
                )
            }
            None => text.get("rank-none"),
        }
    }
}

impl Screen for Setup {
    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        let (gesture, before) = (cx.gesture, (self.hero, self.rank));
        match (gesture.menu, gesture.item) {
            (Some(Button::Interact), Some(item)) => {
                self.hero = HeroKind::VARIANTS.get(item).copied().unwrap_or(self.hero)
            }
            (Some(way @ (Button::Left | Button::Right)), Some(RANK)) => {
                self.turn_rank(way == Button::Right)
            }
            (Some(way @ (Button::Up | Button::Down)), _) => self.turn_rank(way == Button::Up),
            (Some(way @ (Button::Left | Button::Right)), _) => {
                self.hero =
                    menu::cycle(HeroKind::VARIANTS.iter().copied(), self.hero, way == Button::Right)
            }
            (Some(Button::Confirm), _) if !self.journal.is_open(self.hero) => cx.play(menu::REFUSE),
            (Some(Button::Confirm), _) => {
                cx.play(menu::SELECT);
                return Some(start::new_run(self.seed.clone(), before));
            }
            _ => {}
        }
        if before != (self.hero, self.rank) {
            cx.play(if before.0 != self.hero && self.journal.is_open(self.hero) {
                self.hero.sound()
            } else {
                menu::MOVE
            });
        }
        cx.goes_back().then(Next::back)
    }

    fn draw(&self, painter: &mut Painter) {
        let (text, room) = (painter.text, page::frame(painter, "setup-heading").inset(4, 0));
        let [cards, _, about, _, rank, hardship, begin] =
            room.rows([Fill, Px(4), Px(48), Px(4), Px(22), Px(20), Px(ROW_HEIGHT + 2)]);
        for (place, &hero) in HeroKind::VARIANTS.iter().enumerate() {
            self.draw_hero(painter, hero, cards.cell(place, (HeroKind::VARIANTS.len(), 1), 8));
        }
        let (lines, color) = self.about_the_hero(text);
        painter.paragraph(&lines, about, color.centered());
        painter.rule(rank.translate(point(0, -2)), GREY);
        let between = menu::draw_arrows(painter, Some(RANK), rank.centered(point(140, rank.h())));
        painter.write(&text.count("rank", self.rank.number()), between, YELLOW.centered());
        painter.write(&self.about_the_rank(text), hardship, SILVER.centered());
        Menu { selected: BEGIN }.button(
            painter,
            BEGIN,
            begin.centered(point(200, ROW_HEIGHT)),
            "setup-begin",
        );
        painter.footer(&[
            painter.hint(&[Button::Left, Button::Right], "hint-hero"),
            painter.hint(&[Button::Down, Button::Up], "hint-rank"),
            painter.back(),
        ]);
    }
}
