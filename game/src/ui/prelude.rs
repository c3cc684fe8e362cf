//! What a screen needs from `ui` and `engine`.

pub use super::{
    choices::{Choice, Choices, ResultMenu},
    layout::{
        Align, Layout,
        Length::{Fill, Px},
    },
    menu::{self, Menu, ROW_HEIGHT},
    next::Next,
    page::{self, cards::PictureCard},
    paint::touch::BUTTON_PITCH,
    paint::{
        hints::Hint,
        motion,
        painter::{Painter, Skin},
        writing::{Pen, PenStyle},
    },
    screen::{Context, Screen},
    web_link::{self, WebLink},
};
pub use crate::engine::{
    input::{Button, Fingers, Gesture, Spot},
    prelude::*,
    render::font::LINE_HEIGHT,
};
