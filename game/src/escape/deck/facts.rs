//! Named values about a thing. `drive` prints them in this order, and the bots read them.

use serde::{Serialize, Serializer, de::DeserializeOwned};
use serde_json::{Value, json};

/// What is known of a thing, besides its kind and its place.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Facts(Vec<(&'static str, Fact)>);

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
enum Fact {
    Plain(Value),
    Group(Facts),
}

impl Facts {
    pub fn with(mut self, name: &'static str, value: impl Serialize) -> Self {
        self.0.push((name, Fact::Plain(json!(value))));
        self
    }

    pub fn with_group(mut self, name: &'static str, group: Self) -> Self {
        self.0.push((name, Fact::Group(group)));
        self
    }

    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        self.0.iter().find_map(|fact| match fact {
            (own, Fact::Plain(value)) if *own == name => T::deserialize(value).ok(),
            _ => None,
        })
    }
}

impl Serialize for Facts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, fact)| (name, fact)))
    }
}
