//! One team's snapshots. A file has them as `postcard` in Base64.

use super::MOST_SNAPSHOTS;
use crate::prelude::*;
use data_encoding::BASE64;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Track {
    /// Each has the one before as its base.
    pub snapshots: Vec<Vec<u8>>,
    /// In all of them.
    pub bytes: usize,
}

impl From<Track> for String {
    fn from(track: Track) -> Self {
        BASE64.encode(&wire::encode(&track.snapshots))
    }
}

impl TryFrom<String> for Track {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let read = || {
            let bytes = BASE64.decode(text.as_bytes()).ok()?;
            // Empty snapshots would take far more memory than file.
            postcard::from_bytes::<usize>(&bytes).ok().filter(|&count| count <= MOST_SNAPSHOTS)?;
            postcard::from_bytes::<Vec<Vec<u8>>>(&bytes).ok()
        };
        let snapshots = read().ok_or("a team's view is damaged, or longer than two hours")?;
        Ok(Self { bytes: snapshots.iter().map(Vec::len).sum(), snapshots })
    }
}
