//! Building a move a step at a time. The web client does the same, and the fixtures hold it to this.

use super::Pick;

/// The steps that the room has accepted so far, and the beginning of the next.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    /// The picks of each step that has been taken.
    pub taken: Vec<Vec<Pick>>,
    /// What has been picked of the next step.
    pub held: Vec<Pick>,
}

impl Draft {
    /// What can be picked next, where the room offers these steps.
    pub fn targets(&self, steps: &[Vec<Pick>]) -> Vec<Pick> {
        let mut targets = Vec::new();
        for next in steps.iter().filter_map(|step| step.strip_prefix(&self.held[..])?.first()) {
            if !targets.contains(next) {
                targets.push(*next);
            }
        }
        targets
    }

    /// Points at something. If that ends a step, takes one back or fits none, it returns the steps to put to the room,
    /// which become [`Self::taken`] if it accepts them.
    pub fn pick(&mut self, steps: &[Vec<Pick>], pick: Pick) -> Option<Vec<Vec<Pick>>> {
        let held = std::mem::take(&mut self.held);
        let alone = vec![pick];
        if held == alone {
            return None;
        }
        if self.taken.contains(&alone) {
            return Some(self.taken.iter().filter(|step| **step != alone).cloned().collect());
        }
        let onward = [&held[..], &alone].concat();
        let begins_step = |picks: &Vec<Pick>| steps.iter().any(|step| step.starts_with(picks));
        let picks = if !begins_step(&onward) && begins_step(&alone) { alone } else { onward };
        if begins_step(&picks) && !steps.contains(&picks) {
            self.held = picks;
            return None;
        }
        Some([&self.taken[..], &[picks]].concat())
    }

    /// Puts down what is held. If nothing is, it returns all the steps but the last, to put to the room.
    pub fn take_back(&mut self) -> Option<Vec<Vec<Pick>>> {
        let was_holding = !std::mem::take(&mut self.held).is_empty();
        self.taken.split_last().filter(|_| !was_holding).map(|(_, earlier)| earlier.to_vec())
    }
}
