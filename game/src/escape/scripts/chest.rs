//! All chests look alike. Opened, a chest vanishes and its one content appears in its cell.

use super::prelude::*;

thing!(Chest, "chest");

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "82ff0eca-3ca1-49c7-ab20-e4390b0762a1")]
#[visit(optional)]
pub struct Chest {
    /// What this chest holds for every seed. It is taken from the level's deck.
    pub pin: InheritableVariable<Pin>,
    #[visit(skip)]
    #[reflect(hidden)]
    content: Content,
}

impl Thing for Chest {
    fn placement(&self) -> Placement {
        Placement::Container(self.pin.card())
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

    fn used(&mut self, turn: &mut Turn) {
        turn.reveal(self.content);
        turn.play(sound!("chest"));
        turn.show(Feedback::Animation(sheets::BURST));
    }

    fn sight(&self, _: &Room, _: &Hero) -> Sight {
        Sight {
            marker: Some(Marker { icon: Icon::Chest, rank: 3, beckons: false }),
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
}

impl ScriptTrait for Chest {}
