//! A list of things by id, as edits to the base's list.

use super::*;

/// No table grows beyond this, whatever a server sends.
pub const MOST_ROWS: usize = 1024;
/// In bytes: enough for [`Edit::Cut`] after the most rows.
pub const LONGEST_ENDING: usize = 4;

/// Something that a snapshot lists.
pub trait Row: Clone + PartialEq {
    fn id(&self) -> Id;

    /// What a new row is told apart from: the row `before` it, or else something `near`.
    fn fresh(id: Id, before: Option<&Self>, near: Point) -> Self;

    /// Becomes `new`, which has the same id. Parts that change often come first.
    fn change(&mut self, new: &Self, coder: &mut impl Coder);
}

#[derive(Clone, Copy, PartialEq)]
enum Edit {
    /// The base's other rows stay.
    End,
    Change,
    Add,
    Remove,
    /// There is no room for more, so the base's other rows go: they could be out of date.
    Cut,
}

impl Edit {
    /// With how many of the base's rows stay as they are before it.
    fn code(self, kept: usize, coder: &mut impl Coder) -> (Self, usize) {
        let mut commonest_first = [Self::End, Self::Change, Self::Add, Self::Remove].into_iter();
        match commonest_first.find(|&edit| !coder.flag(self != edit)).unwrap_or(Self::Cut) {
            Self::End => (Self::End, 0),
            edit => (edit, coder.number(kept as u32, 0) as usize),
        }
    }
}

/// Writes as much as fits in `room` bytes, and leaves in `rows` what the reader will have.
pub fn write<T: Row>(rows: &mut Vec<T>, base: &[T], near: Point, room: usize, writer: &mut Writer) {
    rows.truncate(MOST_ROWS);
    let (mut base, mut done, mut kept) = (base.iter().peekable(), 0, 0);
    loop {
        let new = rows.get(done);
        let old = base.next_if(|old| new.is_none_or(|new| old.id() <= new.id()));
        let fits = match (old, new) {
            (None, None) => break,
            (Some(old), Some(new)) if old == new => {
                (done, kept) = (done + 1, kept + 1);
                continue;
            }
            (Some(old), Some(new)) if old.id() == new.id() => writer.within(room, |writer| {
                Edit::Change.code(kept, writer);
                old.clone().change(new, writer);
            }),
            (Some(_), _) => writer.within(room, |writer| {
                Edit::Remove.code(kept, writer);
            }),
            (None, Some(new)) => writer.within(room, |writer| {
                Edit::Add.code(kept, writer);
                let before = rows[..done].last();
                let id = code_id(new.id(), before, writer);
                T::fresh(id, before, near).change(new, writer);
            }),
        };
        if !fits {
            Edit::Cut.code(kept, writer);
            return rows.truncate(done);
        }
        let was_removal = old.is_some_and(|old| new.is_none_or(|new| old.id() != new.id()));
        (done, kept) = (done + usize::from(!was_removal), 0);
    }
    Edit::End.code(0, writer);
}

pub fn read<T: Row>(base: &[T], near: Point, reader: &mut Reader) -> Result<Vec<T>, Malformed> {
    let (mut base, mut rows) = (base, Vec::with_capacity(base.len()));
    loop {
        let (edit, kept) = Edit::End.code(0, reader);
        rows.extend_from_slice(base.split_off(..kept).ok_or(Malformed)?);
        let mut row = match edit {
            Edit::End => break rows.extend_from_slice(base),
            Edit::Cut => break,
            Edit::Remove => {
                base.split_off_first().ok_or(Malformed)?;
                continue;
            }
            Edit::Change => base.split_off_first().ok_or(Malformed)?.clone(),
            Edit::Add => T::fresh(code_id(Id(0), rows.last(), reader), rows.last(), near),
        };
        row.change(&row.clone(), reader);
        rows.push(row);
    }
    if rows.len() <= MOST_ROWS && is_in_order(&rows) { Ok(rows) } else { Err(Malformed) }
}

pub fn is_in_order<T: Row>(rows: &[T]) -> bool {
    rows.is_sorted_by(|one, next| one.id() < next.id())
}

fn code_id<T: Row>(id: Id, before: Option<&T>, coder: &mut impl Coder) -> Id {
    let (least, usual) = before.map_or((0, 11), |row| (row.id().0.wrapping_add(1), 1));
    Id(least.wrapping_add(coder.number(id.0.wrapping_sub(least), usual)))
}
