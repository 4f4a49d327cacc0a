//! A player's days off from slow games. Those that they come back early from are given back.

use std::time::Duration;

use boardroom_shared::protocol::{Refusal, Vacation};
use boardroom_shared::text::count;

use super::{Account, accounts};
use crate::store::time::{self, DAY};
use crate::store::{Ledger, sql};

/// For each calendar year.
const ALLOWANCE: i64 = 30 * DAY;

impl Account {
    /// How much longer they are away.
    pub fn vacation_left(&self) -> Duration {
        Duration::from_millis((self.away_until - time::now()).max(0) as u64)
    }

    pub fn vacation(&self) -> Vacation {
        let now = time::now();
        let until = (self.away_until > now).then(|| time::show(self.away_until));
        Vacation { days_left: days(ALLOWANCE - self.booked(now)), until }
    }

    fn booked(&self, now: i64) -> i64 {
        if self.away_year == year(now) { self.away_used } else { 0 }
    }

    /// The same account, away for so many days from `now` and no longer.
    fn away_for(&self, wanted: u32, now: i64) -> Result<Self, Refusal> {
        let used = (self.booked(now) - (self.away_until - now).max(0)).max(0);
        let left = ALLOWANCE - used;
        if wanted > days(left) {
            let left = count(days(left) as usize, "day");
            return Err(Refusal::Invalid(format!("that is too long, as you have {left} of vacation left this year")));
        }
        let length = left.min(i64::from(wanted) * DAY);
        Ok(Self { away_until: now + length, away_used: used + length, away_year: year(now), ..self.clone() })
    }
}

/// It leaves an errand, which tells the player's rooms.
pub async fn take(ledger: &Ledger, account: &Account, days: u32) -> Result<Vacation, Refusal> {
    let away = account.away_for(days, time::now())?;
    let book =
        "UPDATE players SET away_until = $2, away_used = $3, away_year = $4 WHERE key = $1 AND status = 'active'";
    ledger
        .change([sql!(book, away.key, away.away_until, away.away_used, away.away_year), accounts::errand(&away.key)])
        .await?;
    Ok(away.vacation())
}

/// A part of a day counts as one, and gives only that part.
fn days(time: i64) -> u32 {
    (time.max(0) as u64).div_ceil(DAY as u64) as u32
}

fn year(time: i64) -> i64 {
    time::show(time)[.."2026".len()].parse().expect("a time begins with its year")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_time_away_is_used_up_and_a_new_year_brings_more() {
        let june = time::start_of("2026-06-01").unwrap();
        let fresh: Account = serde_json::from_str(r#"["p1","Ann","","active",0,0,0,0]"#).unwrap();
        let twice = fresh.away_for(10, june).unwrap().away_for(10, june + 1).unwrap();
        assert_eq!((twice.away_used, twice.away_until), (10 * DAY + 1, june + 10 * DAY + 1));

        let back = twice.away_for(0, june + 4 * DAY).unwrap();
        assert_eq!(back.away_used, 4 * DAY);
        let refusal = back.away_for(27, june + 9 * DAY).err().unwrap().to_string();
        assert!(refusal.ends_with("you have 26 days of vacation left this year"), "{refusal}");
        assert_eq!(back.away_for(30, june + 300 * DAY).unwrap().away_used, 30 * DAY);
    }
}
