//! Checking the log against what the visitors saw and agreed to.

use super::*;

impl World {
    /// Goes through the log with an account of the seats and offers of its own. Counts each kind of entry in `tally`.
    pub(super) fn audit(&mut self, log: &[Entry], tally: &mut HashMap<String, usize>) {
        let (mut room, _) = replay(&Catalogue::standard(), &log[..1]).unwrap();
        let mut seated = HashMap::<Seat, TokenHash>::new();
        let mut offers = 0;
        let mut open = None;
        for entry in &log[1..] {
            let event = serde_json::from_str(&entry.text).unwrap();
            let rev = room.rev();
            let assert_agreed = |wish, ply| {
                for key in seated.values() {
                    let said = |what, number| self.consents.contains(&(key.clone(), what, number));
                    assert!(
                        said(wish, rev) || (open == Some(ply) && said("accept", offers)),
                        "no consent to {entry:?}"
                    );
                }
            };
            match &event {
                Event::Sought { ply, .. } => assert_agreed("travel", *ply),
                Event::Drawn => assert_agreed("draw", room.game().ply()),
                _ => {}
            }
            let kind = entry.text.split('"').nth(1).unwrap();
            *tally.entry(format!("{kind}{}", if open.is_some() { " during an offer" } else { "" })).or_default() += 1;
            room.replay(&event, entry.at).unwrap();
            match event {
                Event::Sat { seat, key, .. } => assert_eq!(seated.insert(seat, key), None),
                Event::Vacated { seat, .. } => open = seated.remove(&seat).and(None),
                Event::Offered { ply, .. } => {
                    offers += 1;
                    open = Some(ply);
                }
                Event::Accepted(_) | Event::Said(_) | Event::Resumed => {}
                _ => open = None,
            }
            let snapshot = room.seen_by(boardroom_shared::room::Viewer::WATCHER, &Moment::default());
            if let Some(told) = self.seen.remove(&room.rev()) {
                assert_eq!(told, position(&snapshot.standing, &snapshot.moves), "the log differs from what was seen");
            }
        }
        assert_eq!(self.seen.range(1..).next(), None, "a move that was seen is not in the log");
    }
}
