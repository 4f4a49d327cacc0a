//! Whole tournaments, played out with seeded results.

mod brute_force;
mod cross_table;
mod event;
mod knockout;
mod round_robin;
mod standings;
mod swiss;
mod tables;
mod trf;
