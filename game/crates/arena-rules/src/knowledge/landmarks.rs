//! The places that a team knows.

use super::Outlook;
use crate::{prelude::*, world::News};

#[derive(Clone, Debug)]
pub struct Landmarks {
    /// Sorted, as the map's order would hint at the others.
    known: Vec<Landmark>,
    unknown: Vec<Landmark>,
    /// Where the merchant was seen, and when it said that it would leave.
    merchant_seen: Option<(Point, Ticks)>,
    /// Where a bell showed the merchant, and when.
    bell_rang: Option<(Point, Ticks)>,
}

impl Landmarks {
    pub fn new(Outlook { world, team }: Outlook) -> Self {
        let (map, settings) = (&world.ground.map, &world.settings);
        let bonfire = Place::Bonfire { ring: world.tuning.structures.bonfire.ring };
        let starts = Team::ALL.into_iter().map(Place::Start).zip(map.starts.iter().copied());
        let places = starts
            .chain(settings.bonfire.then_some((bonfire, map.bonfire)))
            .chain(settings.smithies_on(map).map(|at| (Place::Smithy, at)))
            .chain(map.lairs.iter().map(|&(kind, at)| (Place::Lair(kind), at)));
        let (known, unknown) = places
            .map(|(place, cell)| Landmark { place, at: cell.center() })
            .partition(|it| it.place == bonfire || it.place == Place::Start(team));
        Self { known, unknown, merchant_seen: None, bell_rang: None }
    }

    pub fn observe(&mut self, outlook: Outlook, chart: &Chart) {
        let world = outlook.world;
        let is_stag_awake = world.now >= world.settings.stag_wakes(&world.tuning);
        let is_found = |landmark: &mut Landmark| {
            (chart.tile(landmark.at.cell()).is_some() && outlook.sees(landmark.at))
                || (is_stag_awake && landmark.place == Place::Lair(BossKind::Stag))
        };
        for found in self.unknown.extract_if(.., is_found) {
            self.known.insert(self.known.partition_point(|it| *it < found), found);
        }
        let Some(visit) = &world.merchant.visit else { return };
        if outlook.sees(visit.at) {
            self.merchant_seen = visit.leaves_at.map(|leaves_at| (visit.at, leaves_at));
        }
        let rings = |news: &News| matches!(*news, News::Team(team, Event::BellRang) if team == outlook.team);
        if world.news.iter().any(rings) {
            self.bell_rang = Some((visit.at, world.now));
        }
    }

    pub fn list(&self, outlook: Outlook) -> Vec<Landmark> {
        self.known
            .iter()
            .copied()
            .filter(|it| outlook.world.is_open(it.place))
            .chain(self.merchant(outlook))
            .collect()
    }

    /// A sign follows from what the team has learnt, never from where the merchant really is.
    fn merchant(&self, outlook: Outlook) -> Option<Landmark> {
        let (world, now) = (outlook.world, outlook.world.now);
        if let Some(visit) = world.merchant.visit.as_ref().filter(|visit| outlook.sees(visit.at)) {
            let place =
                Place::Merchant { shut: visit.is_shut(now), leaves_in: visit.leaves_at? - now };
            return Some(Landmark { place, at: visit.at });
        }
        let shown = |(at, rang_at)| Some((at, rang_at + world.bell_lasts(outlook.team)?));
        let signs = self.merchant_seen.into_iter().chain(self.bell_rang.and_then(shown));
        let at = signs.filter(|&(_, until)| now < until).map(|(at, _)| at).next()?;
        Some(Landmark { place: Place::MerchantSign, at })
    }
}
