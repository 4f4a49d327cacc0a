//! Helpers for games that keep a board in the bits of a number.

/// The places of the bits that are set, lowest first.
#[inline]
pub fn ones(mut bits: u64) -> impl Iterator<Item = u8> + Clone {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as u8)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// Scatters the bits of a number, for building a [key](crate::Tactics::key) out of parts. No two give one result.
#[inline]
pub const fn scatter(bits: u64) -> u64 {
    // The steps and constants of SplitMix64.
    let bits = bits.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
