//! Checking the log against what the visitors saw and agreed to.

use super::*;

impl World {
    /// Goes through the log with an account of the seats and offers of its own. Counts each kind of entry in `tally`.
    pub(super) fn audit(&mut self, log: &[Entry], tally: &mut HashMap<String, usize>) {
        let (mut room, _) = replay(&Catalogue::standard(), &log[..1]).unwrap();
        let mut seated = HashMap::<Seat, TokenHash>::new();
        let mut ousted = HashMap::<Seat, TokenHash>::new();
        let mut offers = 0;
        let mut open = None;
        // The revision at which the open offer was made, if it is of a draw.
        let mut draw_since = None;
        for entry in &log[1..] {
            let event = serde_json::from_str(&entry.text).unwrap();
            let rev = room.rev();
            let said = |key: &TokenHash, what, number| self.consents.contains(&(key.clone(), what, number));
            let wants_draw = |key: &TokenHash| {
                let since = draw_since.filter(|_| open.is_some());
                (since.unwrap_or(rev)..=rev).any(|rev| said(key, "draw", rev))
                    || (since.is_some() && said(key, "accept", offers))
            };
            let wants_ply = |key, ply| said(key, "travel", rev) || (open == Some(ply) && said(key, "accept", offers));
            let mover = room.game().turn().and_then(|seat| seated.get(&seat));
            let outlasts_move = draw_since.is_some() && mover.is_some_and(wants_draw);
            match &event {
                Event::Sought { ply, .. } => {
                    assert!(seated.values().all(|key| wants_ply(key, *ply)), "no consent to {entry:?}")
                }
                Event::Drawn => assert!(seated.values().all(wants_draw), "no consent to {entry:?}"),
                _ => {}
            }
            let kind = entry.text.split('"').nth(1).unwrap();
            *tally.entry(format!("{kind}{}", if open.is_some() { " during an offer" } else { "" })).or_default() += 1;
            room.replay(&event, entry.at).unwrap();
            match event {
                Event::Sat { seat, key, .. } => assert_eq!(seated.insert(seat, key), None),
                Event::Vacated { seat, ousts, .. } => {
                    ousted.extend(seated.remove(&seat).filter(|_| ousts).map(|key| (seat, key)));
                    open = None;
                }
                Event::Offered { ply, stands, .. } => {
                    draw_since = stands.then_some(rev);
                    offers += 1;
                    open = Some(ply);
                }
                Event::Reclaimed(seat) => assert_eq!(seated.insert(seat, ousted[&seat].clone()), None),
                Event::Moved(_) if outlasts_move => {}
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
