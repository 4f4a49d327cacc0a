//! Schedules in which no two people meet twice, which a search of one round at a time would seldom find.
//!
//! The players stand in a grid with a row for each seat and a column for each table. A table is a straight line down
//! the grid, and a round is all the lines of one slope. In the arithmetic of a finite field, two lines cross at most
//! once.

/// Multiplication in the field of four elements, where addition is exclusive or.
const PRODUCTS_OF_FOUR: [[usize; 4]; 4] = [[0, 0, 0, 0], [0, 1, 2, 3], [0, 2, 3, 1], [0, 3, 1, 2]];

/// Each round lists the players table by table. There are none unless the number of tables is four or a prime, and at
/// least the number of seats.
pub fn rounds(players: usize, seats: usize) -> Vec<Vec<usize>> {
    let tables = players / seats;
    let is_prime = (2..tables).all(|divisor| !tables.is_multiple_of(divisor));
    if tables < seats || !(is_prime || tables == 4) {
        return Vec::new();
    }
    let column = move |table: usize, slope: usize, row: usize| match tables {
        4 => table ^ PRODUCTS_OF_FOUR[slope][row],
        _ => (table + slope * row) % tables,
    };
    let line = move |table, slope| (0..seats).map(move |row| row * tables + column(table, slope, row));
    let round = |slope| (0..tables).flat_map(|table| line(table, slope)).collect();
    let mut rounds: Vec<Vec<usize>> = (0..tables).map(round).collect();
    if tables == seats {
        // In a square grid, the rows are tables too.
        rounds.push((0..players).collect());
    }
    rounds
}
