//! Arena's panels, over views that are retouched to put things within reach.

use super::{arena::in_lobby, player::Player, *};
use crate::{
    arena::{
        screens::battle::Battle,
        view::{ViewOptions, card::plain},
    },
    engine::input::{Button, Controls, Gesture, Input},
    ui::testing::Bench,
};
use Button::{ArenaInteract as Interact, ArenaPack as Pack, Back, Confirm, Down, Retry};

use arena_rules::{
    Event, Gear, Held, Item as Thing, ItemKind, Near, Order, Rarity, Slot, Stat, View, Ware,
    Weapon, WeaponKind,
};
use fyrox::keyboard::KeyCode;

const BOW: Gear = Gear::Weapon(Weapon { kind: WeaponKind::Bow, rarity: Rarity::Rare, level: 1 });
const HORN: Gear = item(ItemKind::Horn);

const fn item(kind: ItemKind) -> Gear {
    Gear::Item(Thing { kind, rarity: Rarity::Legendary, level: 1 })
}

struct Shopper {
    player: Player,
    bench: Bench,
    view: View,
}

impl Shopper {
    /// With a sword and 100 coins.
    fn beside(near: Vec<Near>, language: Language) -> Self {
        let mut player = in_lobby(2, 1, language);
        player.start_match();
        let mut view = player.battle().presenter.seen().view.clone();
        (view.members[0].near, view.members[0].coins, view.events) = (near, 100, Vec::new());
        Self { player, bench: Bench::new(language), view }
    }

    fn new(near: Vec<Near>) -> Self {
        Self::beside(near, Language::ENGLISH)
    }

    fn carry(&mut self, slot: Slot, gear: Gear) {
        let (active_for, ready_in) = Default::default();
        self.view.members[0].slots[slot as usize] = Some(Held { gear, active_for, ready_in });
    }

    fn tick(&mut self, gesture: Gesture) -> Option<Order> {
        let battle = self.player.app.stack.shown_mut::<Battle>().unwrap();
        let options = ViewOptions { calm: true, ..ViewOptions::default() };
        battle.presenter.tick(
            &mut self.player.runtime,
            self.view.clone(),
            options,
            &mut Vec::new(),
        );
        let order = battle.trading.respond(battle.presenter.seen(), &mut self.bench.cx(gesture));
        self.player.check_layout();
        self.view.events.clear();
        order
    }

    /// The order that the last of `buttons` gives.
    fn press(&mut self, buttons: &[Button]) -> Option<Order> {
        let mut press = |&button: &Button| {
            let is_of_arena = matches!(button, Button::ArenaInteract | Button::ArenaPack);
            let (arena, menu) =
                (Some(button).filter(|_| is_of_arena), Some(button).filter(|_| !is_of_arena));
            self.wait_if(button == Confirm);
            self.tick(Gesture { arena, menu, ..Gesture::default() })
        };
        buttons.iter().fold(None, |_, button| press(button))
    }

    /// For longer than a double click takes.
    fn wait_if(&mut self, waits: bool) {
        let battle = self.player.app.stack.shown_mut::<Battle>().unwrap();
        for _ in (0..30).filter(|_| waits) {
            battle.trading.respond(battle.presenter.seen(), &mut self.bench.cx(Gesture::default()));
        }
    }

    fn see(&mut self, event: Event) -> Option<Order> {
        self.view.events.push(event);
        self.tick(Gesture::default())
    }

    fn is_open(&self) -> bool {
        self.player.battle().trading.is_open()
    }
}

#[test]
fn a_find_goes_into_a_free_slot_at_once_and_a_weapon_then_into_the_hand() {
    let mut shopper = Shopper::new(vec![Near::Gear(BOW)]);
    assert_eq!(shopper.press(&[Interact]), Some(Order::Take(Slot::Second)));
    let seat = shopper.view.members[0].seat;
    assert_eq!(shopper.see(Event::Took { seat, gear: BOW }), Some(Order::Use(Slot::Second)));
    shopper.view.members[0].near = vec![Near::Gear(HORN)];
    shopper.press(&[Interact]);
    assert_eq!(shopper.see(Event::Took { seat, gear: HORN }), None);
}

#[test]
fn with_full_slots_the_player_chooses_one_and_an_item_is_not_offered_the_first() {
    for (find, slots) in [(BOW, [Slot::First, Slot::Second]), (HORN, [Slot::Second, Slot::Third])] {
        let mut shopper = Shopper::new(vec![Near::Gear(find)]);
        shopper.carry(Slot::Second, item(ItemKind::Bell));
        shopper.carry(Slot::Third, item(ItemKind::Drum));
        assert_eq!(shopper.press(&[Interact, Confirm]), Some(Order::Take(slots[0])));
        assert_eq!(shopper.press(&[Interact, Down, Confirm]), Some(Order::Take(slots[1])));
        assert!(!shopper.is_open());
    }
}

#[test]
fn the_bonfire_trains_the_selected_stat_and_stays_open() {
    let mut shopper = Shopper::new(vec![Near::Bonfire]);
    assert_eq!(shopper.press(&[Interact, Down, Confirm]), Some(Order::Train(Stat::Damage)));
    assert_eq!(shopper.press(&[Down, Confirm]), Some(Order::Train(Stat::MoveSpeed)));
    shopper.press(&[Interact]);
    assert!(!shopper.is_open());
}

#[test]
fn the_smithy_upgrades_what_is_held_and_asks_where_a_new_weapon_goes() {
    let mut shopper = Shopper::new(vec![Near::Smithy(vec![Ware { gear: BOW, price: 100 }])]);
    assert_eq!(shopper.press(&[Interact, Confirm]), Some(Order::Upgrade(Slot::First)));
    assert_eq!(shopper.press(&[Down, Confirm]), None);
    assert_eq!(shopper.press(&[Back, Confirm, Confirm]), Some(Order::Buy(BOW, Slot::Second)));
}

#[test]
fn a_merchant_that_sells_its_last_item_or_leaves_does_no_harm() {
    let mut shopper = Shopper::new(vec![Near::Merchant(vec![Ware { gear: HORN, price: 9 }])]);
    assert_eq!(shopper.press(&[Interact, Confirm]), Some(Order::Buy(HORN, Slot::Second)));
    shopper.view.members[0].near = vec![Near::Merchant(Vec::new())];
    assert_eq!((shopper.press(&[Down, Confirm]), shopper.is_open()), (None, true));
    shopper.view.members[0].near.clear();
    assert_eq!((shopper.press(&[Confirm]), shopper.is_open()), (None, false));
}

#[test]
fn a_blow_closes_a_panel_and_poison_does_not() {
    let mut shopper = Shopper::new(vec![Near::Bonfire]);
    shopper.press(&[Interact]);
    let who = shopper.view.members[0].body.unwrap();
    let stays_open = [true, false].map(|by_poison| {
        shopper.see(Event::Hurt { who, amount: 1, critical: false, by_poison });
        shopper.is_open()
    });
    assert_eq!(stays_open, [true, false]);
}

#[test]
fn gear_and_a_chest_beside_a_structure_do_not_keep_it_shut_and_its_panel_offers_them() {
    for (lying, order) in [(Near::Gear(BOW), Order::Take(Slot::Second)), (Near::Chest, Order::Open)]
    {
        let mut shopper = Shopper::new(vec![lying, Near::Smithy(Vec::new())]);
        assert!(shopper.press(&[Interact]).is_none() && shopper.is_open());
        assert_eq!(shopper.press(&[Down, Confirm]), Some(order));
    }
}

#[test]
fn the_second_click_of_a_double_click_buys_nothing() {
    for gear in [HORN, BOW] {
        let mut shopper = Shopper::new(vec![Near::Merchant(vec![Ware { gear, price: 1 }; 2])]);
        shopper.press(&[Interact, Confirm]);
        assert_eq!(shopper.tick(Gesture { menu: Some(Confirm), ..Gesture::default() }), None);
        assert!(shopper.press(&[Confirm]).is_some());
    }
}

#[test]
fn a_key_that_is_still_held_from_walking_does_not_move_the_cursor() {
    let mut shopper = Shopper::new(vec![Near::Bonfire]);
    shopper.press(&[Interact]);
    let mut controls = Controls::default();
    controls.press(Input::Key(KeyCode::KeyS), None);
    for _ in 0..35 {
        controls.end_tick();
        shopper.tick(controls.gesture());
    }
    assert_eq!(shopper.press(&[Confirm]), Some(Order::Train(Stat::Health)));
}

#[test]
fn the_mouse_drops_gear_only_by_the_button_in_its_own_row() {
    let mut shopper = Shopper::new(Vec::new());
    shopper.carry(Slot::Second, HORN);
    shopper.carry(Slot::Third, BOW);
    shopper.press(&[Pack]);
    let drops =
        shopper.player.picture().spots.into_iter().filter(|spot| spot.button == Some(Retry));
    assert_eq!(Vec::from_iter(drops.map(|spot| spot.item)), [Some(1), Some(2)]);
}

#[test]
fn the_pack_exchanges_two_slots_and_drops_one() {
    let mut shopper = Shopper::new(Vec::new());
    shopper.carry(Slot::Second, HORN);
    assert_eq!(
        shopper.press(&[Pack, Down, Confirm, Down, Confirm]),
        Some(Order::Swap(Slot::Second, Slot::Third))
    );
    assert_eq!(shopper.press(&[Down, Down, Retry]), Some(Order::Drop(Slot::Second)));
    shopper.press(&[Confirm, Back]);
    assert!(shopper.is_open());
}

#[test]
fn every_weapon_and_item_fits_every_panel_in_both_languages() {
    let weapon = |kind| Gear::Weapon(Weapon { rarity: Rarity::Legendary, level: 3, ..plain(kind) });
    let all = || WeaponKind::ALL.map(weapon).into_iter().chain(ItemKind::ALL.map(item));
    for language in Language::shipped() {
        let mut shopper = Shopper::beside(Vec::new(), language);
        shopper.view.members[0].coins = 9999;
        for gear in all() {
            shopper.carry(Slot::Second, gear);
            shopper.carry(Slot::Third, gear);
            shopper.view.members[0].near = vec![Near::Merchant(vec![Ware { gear, price: 9999 }])];
            assert!(
                matches!(shopper.press(&[Interact, Confirm, Confirm]), Some(Order::Buy(it, _)) if it == gear)
            );
            shopper.view.members[0].near = vec![Near::Smithy(Vec::new())];
            shopper.press(&[Interact, Down, Back, Pack, Down, Back]);
            shopper.view.members[0].near = vec![Near::Bonfire];
            shopper.press(&[Interact, Down, Down, Down, Down, Back]);
        }
    }
}
