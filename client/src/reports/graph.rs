//! A small graph in text.

const ROWS: usize = 5;
const COLUMNS: usize = 50;
/// The most columns that one value takes, when there are few.
const WIDEST: usize = 4;

/// A cell that is filled to each height, from empty to full.
const BLOCKS: &str = " ▁▂▃▄▅▆▇█";
const ASCII_BLOCKS: &str = " __--==##";
const STEPS: usize = 8;

/// The rows of a bar for each value, from the top, each with its label. Of too many values, an even choice is drawn.
pub fn draw(values: &[i32], ascii: bool) -> Vec<(String, String)> {
    let columns = COLUMNS.min(values.len() * WIDEST);
    // The last column always has the last value.
    let shown = Vec::from_iter((1..=columns).map(|column| values[(column * values.len()).div_ceil(columns) - 1]));
    let Some((&low, &high)) = shown.iter().min().zip(shown.iter().max()) else { return Vec::new() };
    let range = u64::from(high.abs_diff(low).max(1));
    let height = |value: i32| 1 + (u64::from(value.abs_diff(low)) * (ROWS * STEPS - 1) as u64 / range) as usize;

    let blocks = Vec::from_iter(if ascii { ASCII_BLOCKS } else { BLOCKS }.chars());
    let axis = if ascii { '|' } else { '│' };
    let row = |row: usize| {
        let cells = shown.iter().map(|&value| blocks[height(value).saturating_sub(row * STEPS).min(STEPS)]);
        let label = match row {
            0 => low.to_string(),
            _ if row == ROWS - 1 => high.to_string(),
            _ => String::new(),
        };
        (label, std::iter::once(axis).chain(cells).collect())
    };
    let rows = if low == high { 1 } else { ROWS };
    (0..rows).rev().map(row).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(values: &[i32]) -> Vec<String> {
        draw(values, false).iter().map(|(label, bars)| format!("{label:4}{bars}").trim_end().into()).collect()
    }

    #[test]
    fn a_graph_runs_from_its_lowest_value_to_its_highest() {
        let expected =
            ["1600│    ████", "    │    ████", "    │    ████▄▄▄▄", "    │    ████████", "1400│▁▁▁▁████████"];
        assert_eq!(lines(&[1400, 1600, 1500]), expected);
        assert_eq!(lines(&[1500, 1500]), ["1500│▁▁▁▁▁▁▁▁"]);
    }

    #[test]
    fn a_long_history_fits_and_ends_on_the_latest_value() {
        let graph = draw(&Vec::from_iter(1..=500), true);
        assert_eq!((graph[0].0.as_str(), graph[0].1.len()), ("500", 1 + COLUMNS));
    }
}
