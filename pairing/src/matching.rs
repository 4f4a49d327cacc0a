//! The best way to split a group into pairs, by criteria in strict order.

use std::{array, panic, thread};

/// The solver keeps a table for as long as its thread lives: 2 MB for this many, and 128 MB for 1,000.
const MOST_ON_THIS_THREAD: usize = 128;
/// The solver doubles and adds weights, so they stay well short of the limit.
const MOST_WEIGHT: i128 = i128::MAX / 64;

/// Pairs off `0..count`, which is even, at the least cost. A pair has one cost for each criterion, and the total of one
/// criterion matters more than all those after it. The lower number comes first in a pair, and pairs are in that order.
pub fn cheapest<const N: usize>(count: usize, costs: impl Fn(usize, usize) -> [usize; N]) -> Vec<(usize, usize)> {
    let all_pairs = || (0..count).flat_map(|low| (low + 1..count).map(move |high| (low, high)));

    let mut greatest = [0; N];
    for (low, high) in all_pairs() {
        let costs = costs(low, high);
        greatest = array::from_fn(|criterion| greatest[criterion].max(costs[criterion]));
    }
    let radices = radices(&greatest, count / 2);

    let mut weights = vec![0; count * count];
    for (low, high) in all_pairs() {
        let digits = radices.iter().zip(costs(low, high));
        weights[low * count + high] = digits.fold(0, |weight, (radix, cost)| weight * radix + cost as i128);
    }

    let solve = || integer_blossom::min_weight_perfect_matching(&weights, count);
    let mates = if count <= MOST_ON_THIS_THREAD {
        solve()
    } else {
        thread::scope(|scope| scope.spawn(solve).join()).unwrap_or_else(|cause| panic::resume_unwind(cause))
    };
    mates.into_iter().enumerate().filter(|(one, mate)| one < mate).collect()
}

/// Each criterion is one digit of a weight, and its radix exceeds any total that it can reach, so that nothing carries.
/// Should the digits not all fit, the last criteria are dropped.
fn radices(greatest: &[usize], pairs: usize) -> Vec<i128> {
    let mut room = MOST_WEIGHT;
    let radices = greatest.iter().map(|&cost| cost as i128 * pairs as i128 + 1);
    radices
        .take_while(|radix| {
            room /= radix;
            room > 0
        })
        .collect()
}
