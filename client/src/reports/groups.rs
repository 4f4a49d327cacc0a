//! The games under their headings, perhaps only those that a search finds.

use boardroom_shared::{About, Catalogue};

/// The heading of the games that name none.
const OWN: &str = "Made here";

pub struct Group<'a> {
    pub heading: &'a str,
    pub games: Vec<&'a About>,
}

/// The games that have each word of `search` in their id, name, heading or summary.
pub fn groups<'a>(catalogue: &'a Catalogue, search: &str) -> Vec<Group<'a>> {
    let mut groups = vec![Group { heading: OWN, games: Vec::new() }];
    for about in catalogue.games() {
        let heading = if about.group.is_empty() { OWN } else { &about.group };
        if !has_words(&[&about.id, &about.name, heading, &about.summary].join(" "), search) {
            continue;
        }
        match groups.iter_mut().find(|group| group.heading == heading) {
            Some(group) => group.games.push(about),
            None => groups.push(Group { heading, games: vec![about] }),
        }
    }
    groups.retain(|group| !group.games.is_empty());
    groups
}

/// Of the games that a search has found, the one that is most likely meant.
pub fn likeliest<'a>(groups: &[Group<'a>], search: &str) -> Option<&'a About> {
    let rank = |about: &&About| (!about.id.eq_ignore_ascii_case(search), !has_words(&about.name, search));
    groups.iter().flat_map(|group| group.games.iter().copied()).min_by_key(rank)
}

fn has_words(text: &str, search: &str) -> bool {
    let text = text.to_lowercase();
    search.to_lowercase().split_whitespace().all(|word| text.contains(word))
}
