//! All chests look alike. Opened, a chest vanishes and its one content appears in its cell.

use super::prelude::*;

thing!(Chest, "chest");

#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "82ff0eca-3ca1-49c7-ab20-e4390b0762a1")]
#[visit(optional)]
pub struct Chest {
    /// What this chest holds for every seed. Unless it is exact, it is taken from the level's deck.
    pub pin: InheritableVariable<Pin>,
    /// Its pin has the numbers below, and needs no deck.
    pub is_exact: InheritableVariable<bool>,
    /// If it is exact: a flask's amount, a weapon's bonus, or the health in the potion that an enemy drops.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    #[default(3.into())]
    pub amount: InheritableVariable<u32>,
    /// If it is exact: which weapon.
    pub model: InheritableVariable<Model>,
    /// If it is exact: the damage that kills the enemy.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    #[default(6.into())]
    pub enemy_health: InheritableVariable<u32>,
    /// If it is exact: the health that the enemy's strike takes.
    #[reflect(max_value = 1000.0)]
    #[default(2.into())]
    pub enemy_attack: InheritableVariable<u32>,
    /// If it is exact: the enemy's look. 0 to 2 are of the ruins, 3 to 5 the crypt, 6 to 8 the forge.
    #[reflect(max_value = 8.0)]
    pub enemy_picture: InheritableVariable<u32>,
    #[visit(skip)]
    #[reflect(hidden)]
    content: Content,
}

impl Chest {
    /// Its pin, with the numbers of its own fields.
    pub fn pinned(&self) -> Option<Content> {
        let dose = |effect| Dose { effect, amount: *self.amount };
        let enemy = |loot| {
            Content::Enemy(EnemyStats {
                health: *self.enemy_health,
                attack: *self.enemy_attack,
                picture: *self.enemy_picture,
                loot,
            })
        };
        Some(match self.pin.card()? {
            Card::Key => Content::Key,
            Card::EnemyWithKey => enemy(Loot::Key),
            Card::Enemy => enemy(Loot::Flask(dose(Effect::Potion))),
            Card::Potion => Content::Flask(dose(Effect::Potion)),
            Card::Poison => Content::Flask(dose(Effect::Poison)),
            Card::Tonic => Content::Flask(dose(Effect::Tonic)),
            Card::Weakness => Content::Flask(dose(Effect::Weakness)),
            Card::Weapon => {
                Content::Weapon(WeaponStats { model: *self.model, bonus: *self.amount })
            }
            Card::Bomb => Content::Bomb,
        })
    }
}

impl Thing for Chest {
    fn placement(&self) -> Placement {
        if *self.is_exact { Placement::Free } else { Placement::Container(self.pin.card()) }
    }

    fn can_be_cleared(&self) -> bool {
        true
    }

    fn keys(&self) -> u32 {
        (*self.is_exact && matches!(*self.pin, Pin::Key | Pin::EnemyWithKey)).into()
    }

    fn begin(&mut self, _: &mut Turn) {
        self.content = self.pinned().unwrap_or_default();
    }

    fn blocks(&self) -> bool {
        true
    }

    fn fill(&mut self, content: Content, _: &mut Turn) {
        self.content = content;
    }

    fn holds(&self) -> Option<Content> {
        Some(self.content)
    }

    fn danger(&self) -> Option<Danger> {
        Some(match self.content {
            Content::Bomb => Danger::BOMB,
            Content::Enemy(stats) => Danger::of_an_enemy(stats.attack),
            _ => Danger::default(),
        })
    }

    fn sprung(&mut self, turn: &mut Turn) {
        self.used(turn);
    }

    fn used(&mut self, turn: &mut Turn) {
        turn.reveal(self.content);
        turn.play(sound!("chest"));
        turn.show(Feedback::Animation(sheets::BURST));
    }

    fn sight(&self, _: Cell, _: &Room, _: &Hero) -> Sight {
        Sight {
            marker: Some(Marker::CHEST),
            prompt: Some(Prompt::new(Action::Interact, Phrase::new("action-open", WHITE))),
            ..Sight::default()
        }
    }

    fn secrets(&self, labels: &Labels) -> Option<Facts> {
        Some(self.content.reveal_as_held(Facts::default(), labels))
    }

    fn digest(&self) -> Vec<u32> {
        [vec![0], self.content.digest()].concat()
    }

    fn check(&self, level: &mut Inspection) {
        if *self.is_exact && self.pinned().is_none() {
            level.refuse("an exact chest has no Pin", "choose what it holds");
        }
    }
}

impl ScriptTrait for Chest {}
