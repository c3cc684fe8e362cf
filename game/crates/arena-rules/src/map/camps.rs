//! Deals out camps in rounds, one to each team, on ground that is open already.

use super::{Canvas, Plan, Walks, tenths};
use crate::prelude::*;

/// The least distance between two camps.
const SPACING: i32 = tenths(42);

/// A place that could hold a camp.
struct Site {
    at: Point,
    /// The team with the shortest walk to it.
    team: usize,
    walk: i32,
    /// The walk of the next nearest team.
    rival_walk: i32,
    /// To the nearest camp so far.
    room: i32,
    /// Its creatures would block a trail.
    on_trail: bool,
}

/// None if the teams cannot have their nearest three alike, or if a kind of creature is left out.
pub(super) fn deal(
    canvas: &Canvas,
    plan: &Plan,
    size: Size,
    walks: &[Walks],
    dice: &mut Dice,
) -> Option<Vec<Camp>> {
    use CreatureKind::*;
    let mut sites = sites(canvas, plan, walks);
    dice.shuffle(&mut sites);
    let mut dealer = Dealer { plan, sites, camps: Vec::new() };

    let mut easy = [Boar, Toad, Wasp];
    dice.shuffle(&mut easy);
    let mut walk = tenths(78);
    for kind in easy {
        walk = dealer.deal_alike(walk + walk / 12, kind)?;
    }
    dealer.sites.retain(|site| site.walk > walk + walk / 14);

    let wanted = match size {
        Size::Small => 20,
        Size::Medium => 32,
        Size::Large => 48,
    };
    let mut kinds = [Golem, Hare, Boar, Toad, Golem, Wasp, Boar, Toad].into_iter().cycle();
    while dealer.camps.len() + walks.len() / 2 < wanted
        && dealer.deal_round(kinds.next()?, |_| true)
    {}
    let mut camps = dealer.camps;
    if camps.len() == 4 * walks.len() {
        // With room for only one more round, it holds both of the kinds that are left.
        camps.iter_mut().skip(3 * walks.len()).step_by(2).for_each(|camp| camp.kind = Hare);
    }
    (camps.len() >= 4 * walks.len()).then_some(camps)
}

fn sites(canvas: &Canvas, plan: &Plan, walks: &[Walks]) -> Vec<Site> {
    let mut shunned = vec![(plan.bonfire, tenths(75)), (plan.stag, plan.stag_room + CELL)];
    shunned.extend(plan.starts.iter().map(|&at| (at, tenths(79))));
    shunned.extend(plan.smithies.iter().map(|&at| (at, tenths(50))));
    shunned.extend(plan.lairs.iter().map(|&(_, at)| (at, tenths(65))));
    let is_free = |&at: &Point| {
        canvas.is_clear(at, tenths(15))
            && !shunned.iter().any(|&(place, far)| at.is_within(place, far))
    };
    let site = |at| {
        let mut by_walk: Vec<_> = walks.iter().map(|walks| walks.to(at)).zip(0..).collect();
        by_walk.sort_unstable();
        let ((walk, team), (rival_walk, _)) = (by_walk[0], by_walk[1]);
        let on_trail = disc(at, tenths(25)).any(|cell| canvas.tile(cell) == Tile::Dirt);
        Site { at, team, walk, rival_walk, room: i32::MAX, on_trail }
    };
    canvas.cells().map(Cell::center).filter(is_free).map(site).collect()
}

struct Dealer<'a> {
    plan: &'a Plan,
    sites: Vec<Site>,
    camps: Vec<Camp>,
}

impl Dealer<'_> {
    /// One for each team at the same walk, the shortest from `least` on that all can have.
    fn deal_alike(&mut self, least: i32, kind: CreatureKind) -> Option<i32> {
        let fits = |site: &Site, walk: i32| {
            (site.walk - walk).abs() <= walk / 70 && site.rival_walk > tenths(135).max(walk * 9 / 8)
        };
        let mut walks = (least..tenths(160)).step_by(tenths(2) as usize);
        let walk = walks.find(|&walk| self.deal_round(kind, |site| fits(site, walk)))?;
        let round = self.camps.len() - self.plan.starts.len();
        let depth = self.camps[round..].iter().map(|camp| camp.depth).min()?;
        self.camps[round..].iter_mut().for_each(|camp| camp.depth = depth);
        Some(walk)
    }

    /// Gives every team the roomiest of its sites that `fit`, off the trails if it can. False, with
    /// nothing dealt, if a team has no such site.
    fn deal_round(&mut self, kind: CreatureKind, fit: impl Fn(&Site) -> bool) -> bool {
        let mut chosen: Vec<Camp> = Vec::new();
        for team in 0..self.plan.starts.len() {
            let room = |site: &Site| {
                let to_chosen = chosen.iter().map(|camp| camp.at.center().distance(site.at));
                // Past a point, more room only drives camps into the corners.
                to_chosen.fold(site.room, i32::min).min(tenths(80))
            };
            let own = self.sites.iter().filter(|site| site.team == team && fit(site));
            let free = own.filter(|site| room(site) >= SPACING);
            let Some(site) = free.max_by_key(|site| (!site.on_trail, room(site))) else {
                return false;
            };
            chosen.push(Camp { at: site.at.cell(), kind, depth: self.depth(site) });
        }
        for camp in &chosen {
            for site in &mut self.sites {
                site.room = site.room.min(site.at.distance(camp.at.center()));
            }
        }
        self.sites.retain(|site| site.room >= SPACING);
        self.camps.extend(chosen);
        true
    }

    fn depth(&self, site: &Site) -> u8 {
        let from_start = (site.walk - tenths(80)).max(0);
        let to_centre = (site.at.distance(self.plan.bonfire) - tenths(75)).max(1);
        (100 * from_start / (from_start + to_centre)) as u8
    }
}
