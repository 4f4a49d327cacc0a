//! The JSON forms that let a board of a million pieces fit in one websocket frame.

/// Pieces as runs along a row: `[["a1",[0,1]],["c4",[0]]]` has kind 0 on a1, kind 1 on b1 and kind 0 on c4.
pub(crate) mod runs {
    use std::collections::BTreeMap;

    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::Square;

    pub fn serialize<T: Serialize, S: Serializer>(pieces: &BTreeMap<Square, T>, out: S) -> Result<S::Ok, S::Error> {
        let mut runs: Vec<(Square, Vec<&T>)> = Vec::new();
        let mut next = None;
        for (&square, piece) in pieces {
            match runs.last_mut() {
                Some((_, run)) if next == Some(square) => run.push(piece),
                _ => runs.push((square, vec![piece])),
            }
            next = square.offset(1, 0);
        }
        runs.serialize(out)
    }

    pub fn deserialize<'de, T, D>(input: D) -> Result<BTreeMap<Square, T>, D::Error>
    where
        T: Deserialize<'de>,
        D: Deserializer<'de>,
    {
        let runs = Vec::<(Square, Vec<T>)>::deserialize(input)?;
        let along = |first| std::iter::successors(Some(first), |square: &Square| square.offset(1, 0));
        Ok(runs.into_iter().flat_map(|(first, run)| along(first).zip(run)).collect())
    }
}

/// Squares as one string, where a neighbour of the square before is `U`, `D`, `L` or `R`: `"a1RUe5"` is a1, b1, b2, e5.
pub(crate) mod steps {
    use serde::{Deserialize, Deserializer, Serializer, de};

    use crate::Square;

    const STEPS: [(char, i16, i16); 4] = [('U', 0, 1), ('D', 0, -1), ('L', -1, 0), ('R', 1, 0)];

    pub fn serialize<S: Serializer>(squares: &[Square], out: S) -> Result<S::Ok, S::Error> {
        let mut text = squares.first().map(Square::to_string).unwrap_or_default();
        for &[from, to] in squares.array_windows() {
            match STEPS.iter().find(|&&(_, right, up)| from.offset(right, up) == Some(to)) {
                Some(&(letter, ..)) => text.push(letter),
                None => text.push_str(&to.to_string()),
            }
        }
        out.serialize_str(&text)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<Square>, D::Error> {
        read(&String::deserialize(input)?).ok_or_else(|| de::Error::custom("the trail is malformed"))
    }

    fn read(mut text: &str) -> Option<Vec<Square>> {
        let mut squares: Vec<Square> = Vec::new();
        while !text.is_empty() {
            let (square, rest) = match STEPS.iter().find(|(letter, ..)| text.starts_with(*letter)) {
                Some(&(_, right, up)) => (squares.last()?.offset(right, up)?, &text[1..]),
                None => {
                    let rest = text.trim_start_matches(|c: char| c.is_ascii_lowercase());
                    let rest = rest.trim_start_matches(|c: char| c.is_ascii_digit());
                    (text[..text.len() - rest.len()].parse().ok()?, rest)
                }
            };
            squares.push(square);
            text = rest;
        }
        Some(squares)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use crate::Square;
    use crate::view::{Kind, View};

    #[test]
    fn pieces_are_runs_and_a_trail_is_steps() {
        let square = |name: &str| name.parse::<Square>().unwrap();
        let view = View {
            pieces: [("a1", 0), ("b1", 1), ("d1", 2), ("e2", 0)].map(|(name, kind)| (square(name), Kind(kind))).into(),
            trail: ["a1", "b1", "b2", "aa10", "c5", "c4", "b4"].map(square).into(),
            ..View::default()
        };
        let wire = json!({"pieces": [["a1", [0, 1]], ["d1", [2]], ["e2", [0]]], "trail": "a1RUaa10c5DL"});
        assert_eq!(serde_json::to_value(&view).unwrap(), wire);
        assert_eq!(serde_json::from_value::<View>(wire).unwrap(), view);
    }

    #[test]
    fn a_malformed_trail_is_an_error() {
        for trail in ["U", "a1L", "a1?", "a", "1", "é"] {
            assert!(serde_json::from_value::<View>(json!({"pieces": [], "trail": trail})).is_err(), "{trail}");
        }
    }
}
