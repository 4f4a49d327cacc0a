//! The names of accounts, and keeping anyone else from passing for one.

use boardroom_shared::protocol::Refusal;
use boardroom_shared::room::DELETED_NAME;
use boardroom_shared::text::quote;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_security::{GeneralSecurityProfile, RestrictionLevel, RestrictionLevelDetection, skeleton};

use crate::store::{Ledger, sql};

/// With [`GUEST`] after it, this still fits a seat.
const LONGEST: usize = 32;
const GUEST: &str = " (guest)";
/// What a name may have between its letters and digits.
const JOINERS: [char; 5] = [' ', '-', '_', '.', '\''];
/// What phones type for an apostrophe.
const CURLY_APOSTROPHES: [char; 2] = ['\u{2018}', '\u{2019}'];
/// What rooms call themselves, and those who have gone.
const RESERVED: [&str; 2] = ["Boardroom", DELETED_NAME];

/// A name as a new account keeps it.
pub fn check(typed: &str) -> Result<String, Refusal> {
    let typed = typed.replace(CURLY_APOSTROPHES, "'");
    let name = String::from_iter(Vec::from_iter(typed.split_whitespace()).join(" ").nfkc());
    let faulty = |why: String| Err(Refusal::Invalid(why));
    if !(1..=LONGEST).contains(&name.chars().count()) {
        return faulty(format!("a name must have from 1 to {LONGEST} characters"));
    }
    let is_allowed = |c: char| (is_letter(c) && c.identifier_allowed()) || JOINERS.contains(&c);
    if let Some(odd) = name.chars().find(|&c| !is_allowed(c)) {
        return faulty(format!(
            "a name may have letters, digits, spaces and - _ . ' but not {}",
            quote(&odd.to_string())
        ));
    }
    if !name.starts_with(char::is_alphanumeric) {
        return faulty("a name must begin with a letter or a digit".into());
    }
    if !name.replace(JOINERS, "").as_str().check_restriction_level(RestrictionLevel::HighlyRestrictive) {
        return faulty("a name may not mix alphabets, as their letters could pass for each other".into());
    }
    if is_reserved(&fold(&name)) || name.to_lowercase().ends_with(" bot") {
        return Err(Refusal::NameTaken(format!("the name {} is kept for the server's own use", quote(&name))));
    }
    Ok(name)
}

/// What is the same for all names that differ only in case, in look-alike letters, or in marks around them.
pub fn fold(name: &str) -> String {
    shape(&String::from_iter(name.nfkc()).to_lowercase())
}

/// Some letters look like another alphabet's only as capitals, so a name is also compared as it is written.
pub async fn resembles_account(ledger: &Ledger, name: &str) -> Result<bool, Refusal> {
    let as_written = fold(&shape(&String::from_iter(name.nfkc())));
    let query = sql!("SELECT name FROM players WHERE folded IN ($1, $2)", fold(name), as_written);
    Ok(ledger.first::<(String,)>(query).await?.is_some())
}

fn shape(name: &str) -> String {
    let shapes = String::from_iter(skeleton(name)).to_lowercase();
    // Case is ignored, and a capital I looks like an l.
    let visible = shapes.replace('i', "l").replace(|c| !is_letter(c) && !JOINERS.contains(&c), "");
    Vec::from_iter(visible.trim_matches(JOINERS).split_whitespace()).join(" ")
}

/// What a guest is called: the name that they typed, with a warning if it is, or may be, a registered player's.
pub async fn for_guest(ledger: &Ledger, typed: String) -> String {
    if typed.is_empty() || resembles_account(ledger, &typed).await == Ok(false) {
        return typed;
    }
    String::from_iter(typed.chars().take(LONGEST)) + GUEST
}

fn is_reserved(folded: &str) -> bool {
    RESERVED.iter().any(|reserved| fold(reserved) == folded)
}

/// The fillers of Hangul count as letters, but show as nothing.
fn is_letter(c: char) -> bool {
    (c.is_alphanumeric() || is_combining_mark(c))
        && !matches!(c, '\u{115f}' | '\u{1160}' | '\u{34f}' | '\u{fe00}'..='\u{fe0f}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_look_alike_are_one_name() {
        for other in [
            "ALICE",
            "AIice",
            "Al1ce",
            "\u{410}lice",
            "A\u{200b}lice",
            "@Alice \u{2713}",
            "Ａｌｉｃｅ",
            "Alice\u{3164}",
            "Alice.",
        ] {
            assert_eq!(fold(other), fold("Alice"), "{other}");
        }
        for (one, other) in [("Alice", "Alice2"), ("Jose", "José"), ("team-1-12", "team-11-2"), ("Ann Lee", "Annlee")]
        {
            assert_ne!(fold(one), fold(other));
        }
    }

    #[test]
    fn a_curly_apostrophe_is_a_straight_one() {
        for typed in ["O\u{2019}Neill", "O\u{2018}Neill"] {
            assert_eq!(check(typed).as_deref(), Ok("O'Neill"));
            assert_eq!(fold(typed), fold("O'Neill"));
        }
    }

    #[test]
    fn a_name_is_tidied_or_refused() {
        for (typed, name) in
            [("  Ann   Lee ", "Ann Lee"), ("Zoe\u{308}", "Zoë"), ("李明", "李明"), ("O'Neil_2", "O'Neil_2")]
        {
            assert_eq!(check(typed).as_deref(), Ok(name));
        }
        for typed in [
            "",
            "..",
            "-1",
            "a/b",
            "=1+1",
            "<b>",
            "A\u{200b}",
            "\u{3164}",
            "boardroom",
            "Hard Bot",
            "\u{412}ob",
            &"x".repeat(33),
        ] {
            assert!(check(typed).is_err(), "{typed}");
        }
    }
}
