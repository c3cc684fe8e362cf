//! A freely placed thing as plain data, read through the same reflection as the Inspector uses.

use super::prelude::*;
use fyrox::core::{
    reflect::{FieldMetadata, FieldValue},
    variable::InheritableVariable,
};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

const LONGEST_TEXT: usize = 300;

/// The names here and those of the fields are a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placed {
    pub kind: String,
    pub cell: Cell,
    pub fields: BTreeMap<String, Value>,
}

fn read<T: Serialize + 'static>(field: &dyn FieldValue) -> Option<Value> {
    Some(json!(**field.field_value_as_any_ref().downcast_ref::<InheritableVariable<T>>()?))
}

fn write<T: DeserializeOwned + 'static>(field: &mut dyn FieldValue, value: &Value) -> Option<()> {
    let field = field.field_value_as_any_mut().downcast_mut::<InheritableVariable<T>>()?;
    T::deserialize(value).ok().map(|value| **field = value)
}

type Reader = fn(&dyn FieldValue) -> Option<Value>;
type Writer = fn(&mut dyn FieldValue, &Value) -> Option<()>;

const fn access<T: Serialize + DeserializeOwned + 'static>() -> (Reader, Writer) {
    (read::<T>, write::<T>)
}

/// The types that a field may have.
const TYPES: [(Reader, Writer); 9] = [
    access::<u32>(),
    access::<i32>(),
    access::<bool>(),
    access::<String>(),
    access::<Effect>(),
    access::<Model>(),
    access::<Pin>(),
    access::<Species>(),
    access::<Holding>(),
];

fn value_of(field: &dyn FieldValue) -> Option<Value> {
    TYPES.iter().find_map(|(read, _)| read(field))
}

/// Each field of `thing` that a replay could not hold or that is out of its range, with the fix.
pub fn faults(thing: &dyn Thing) -> Vec<(String, String)> {
    let fault = |field: &FieldMetadata, value: Option<Value>| {
        let FieldMetadata { display_name: name, min_value, max_value, .. } = *field;
        let Some(value) = value else {
            let fix = "make it an InheritableVariable of u32, i32, bool or String, or hide it";
            return Some((format!("{name} cannot be kept in a replay"), fix.into()));
        };
        if let Some(text) = value.as_str() {
            let is_unfit = text.chars().count() > LONGEST_TEXT || text.ends_with('\\');
            let fix =
                format!("make it {LONGEST_TEXT} characters or fewer, with no backslash at the end");
            return is_unfit.then(|| (format!("{name} cannot be saved as it is"), fix));
        }
        let (least, most) = (min_value.unwrap_or(f64::MIN), max_value.unwrap_or(f64::MAX));
        Some((format!("{name} is {value}"), range_fix(value.as_f64()?, least, most)?))
    };
    let mut faults = Vec::new();
    thing.fields_ref(&mut |fields| {
        faults.extend(fields.iter().filter_map(|it| fault(it.metadata, value_of(it.value))))
    });
    faults
}

impl Placed {
    pub fn of(kind: &str, cell: Cell, thing: &dyn Thing) -> Self {
        let mut fields = BTreeMap::new();
        thing.fields_ref(&mut |all| {
            fields.extend(all.iter().filter_map(|it| Some((it.name.into(), value_of(it.value)?))))
        });
        Self { kind: kind.into(), cell, fields }
    }

    /// Gives `thing` these fields, and says whether it could take them all.
    pub fn apply(&self, thing: &mut dyn Thing) -> bool {
        let mut taken = 0;
        thing.fields_mut(&mut |fields| {
            for field in fields {
                let Some(value) = self.fields.get(field.name) else { continue };
                let is_taken = TYPES.iter().any(|(_, write)| write(field.value, value).is_some());
                taken += usize::from(is_taken);
            }
        });
        taken == self.fields.len()
    }

    /// Its script, unless no level could have it. A field that is not named has its default.
    pub fn script(&self) -> Option<Box<dyn Thing>> {
        let mut thing = (Kind::named(&self.kind)?.new)();
        let is_sound = self.apply(&mut *thing)
            && thing.placement() == Placement::Free
            && faults(&*thing).is_empty();
        is_sound.then_some(thing)
    }
}
