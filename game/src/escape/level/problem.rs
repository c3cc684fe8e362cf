use fyrox::{core::pool::Handle, scene::node::Node};
use std::fmt;

/// Something wrong with a level, and how to mend it.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// The game refuses a level with an error. A warning is advice.
    pub is_error: bool,
    pub fault: String,
    pub fix: String,
    pub node: Handle<Node>,
}

impl Problem {
    pub fn error(node: Handle<Node>, fault: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { is_error: true, fault: fault.into(), fix: fix.into(), node }
    }

    pub fn warning(node: Handle<Node>, fault: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { is_error: false, ..Self::error(node, fault, fix) }
    }

    /// Whether the game would refuse the level for this.
    pub fn is_error(&self) -> bool {
        self.is_error
    }

    /// The node to change, if there is one.
    pub fn culprit(&self) -> Option<Handle<Node>> {
        Some(self.node).filter(|node| node.is_some())
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}; {}", self.fault, self.fix)
    }
}
