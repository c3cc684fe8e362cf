//! Links to the game in a browser. All that one says follows its `#`, and so reaches no server.

use super::prelude::*;
use crate::engine::{input::clipboard, platform, settings::Settings};
use net::Invite;

/// Far more than the longest invite needs.
const MOST_BYTES: usize = 4_096;

/// Fields, as in `seed=K7M-Q4X&difficulty=hard`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WebLink(Vec<(String, String)>);

/// The one that this runs in, or else the one that the player has named.
fn page(settings: &Settings) -> Option<String> {
    platform::page_address().or_else(|| settings.web_page.address())
}

/// For what no mode can follow.
pub fn refusal() -> Notice {
    Notice::new(
        Trouble::BadLink,
        Path::new(""),
        "the link has no seed, daily run or invite that can be read",
    )
}

/// What a host hands out: a link where a browser could follow one, which the desktop game takes too.
pub fn copy_invite(invite: &Invite, settings: &Settings) -> bool {
    let page = page(settings).filter(|_| invite.is_relayed());
    clipboard::copy(&page.map_or_else(|| invite.to_string(), |page| invite.link(&page)))
}

impl WebLink {
    pub fn new<'a>(fields: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        Self(fields.into_iter().map(|(name, value)| (name.into(), value.into())).collect())
    }

    /// What follows the `#`. One that is too long has no fields.
    pub fn read(text: &str) -> Self {
        let text = if text.len() > MOST_BYTES { "" } else { text };
        let fields = form_urlencoded::parse(text.as_bytes());
        Self(
            fields.map(|(name, value)| (name.trim().to_lowercase(), value.trim().into())).collect(),
        )
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|field| field.0 == name).map(|field| field.1.as_str())
    }

    pub fn seed(&self, name: &str) -> Option<dice::Seed> {
        self.get(name).filter(|seed| !seed.is_empty())?.parse().ok()
    }

    pub fn invite(&self) -> Option<Invite> {
        let pass = self.get("pass").map(|pass| format!("#{pass}")).unwrap_or_default();
        Invite::find_in(&format!("{}{pass}", self.get("join")?))
    }

    /// The whole address, if a page is known.
    pub fn address(&self, settings: &Settings) -> Option<String> {
        let mut fields = form_urlencoded::Serializer::new(String::new());
        Some(format!("{}#{}", page(settings)?, fields.extend_pairs(&self.0).finish()))
    }

    /// The row of a menu that copies that.
    pub fn offer(&self, settings: &Settings) -> Option<Choice> {
        let address = self.address(settings)?;
        Some(Choice::new("menu-copy-link", move || {
            let id = if clipboard::copy(&address) { "link-copied" } else { "clipboard-missing" };
            Next::at_once(|cx| {
                cx.toasts.remark(id.into());
                Next::stay()
            })
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::WebLink;
    use crate::engine::settings::{Settings, WebPage};
    use proptest::{prelude::*, test_runner::RngSeed};

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn any_seed_comes_back_from_its_link(seed in "\\PC{1,20}") {
            let settings = Settings { web_page: WebPage::new("example.org").unwrap(), ..Settings::default() };
            let address = WebLink::new([("seed", &*seed)]).address(&settings).unwrap();
            let (page, fields) = address.split_once('#').unwrap();
            prop_assert_eq!(page, "https://example.org");
            prop_assert!(fields.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'#'));
            let link = WebLink::read(fields);
            prop_assert_eq!(link.get("seed"), Some(seed.trim()));
        }

        #[test]
        fn no_scrap_of_a_link_is_taken_for_an_invite(text in "(join|pass|[=&%#@:.a-z0-9é]){0,30}") {
            prop_assert_eq!(WebLink::read(&text).invite(), None);
        }
    }

    #[test]
    fn only_a_web_address_can_be_the_page_for_links() {
        for text in ["escape", "javascript://a.b", "file:///a.html", "a b.org", &"a.".repeat(200)] {
            assert_eq!(WebPage::new(text), None, "{text}");
        }
    }
}
