//! Deals of Hearts.

/// Each seat has one suit: clubs, diamonds, spades and hearts.
pub fn by_suit() -> Vec<String> {
    "23456789TJQKA".chars().flat_map(|rank| "CDSH".chars().map(move |suit| format!("deal {rank}{suit}"))).collect()
}

/// The deck in order. Seat 0 has 2C 6C TC AC 5D 9D KD 4S 8S QS 3H 7H JH, and each later seat the card above each.
pub fn in_order() -> Vec<String> {
    "CDSH".chars().flat_map(|suit| "23456789TJQKA".chars().map(move |rank| format!("deal {rank}{suit}"))).collect()
}
