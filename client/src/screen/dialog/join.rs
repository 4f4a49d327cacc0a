//! The form that joins a room or a tournament.

use anyhow::{Error, Result, ensure};

use super::Dialog;
use crate::server::Invitation;
use crate::visit::Plan;

impl Dialog {
    pub(super) fn join(&mut self) -> Option<Result<Plan>> {
        let typed = self.form.text("link", "Link or code", "");
        self.form.help("Paste or type the invitation.");
        let invitation = typed.parse::<Invitation>();
        let code = invitation.as_ref().ok().map(|invitation| invitation.code);
        let seats = self.recent.iter().filter(|entry| entry.memo.seated);
        let known = seats.filter_map(|entry| entry.memo.ticket.clone()).find(|ticket| Some(ticket.code) == code);
        let linked = invitation.as_ref().ok().and_then(|invitation| invitation.server.clone());
        self.typed_server = linked.or(self.typed_server.take());
        let pass =
            self.passes.iter().find(|pass| Some(pass.code) == code).map(|it| (it.name.clone(), it.server.clone()));
        let known = known.map(|ticket| (ticket.name, ticket.server)).or(pass);
        let name = self.name(&known.as_ref().map_or_else(|| self.usual_name(), |(name, _)| name.clone()));
        let watch = self.form.choice("watch", "Join as", vec!["a player".into(), "a watcher".into()], 0) == 1;
        self.form.help("A player takes a free seat if there is one. A watcher never does.");
        let is_bare = invitation.as_ref().is_ok_and(|invitation| invitation.server.is_none());
        let default = known.map_or_else(|| self.server.clone(), |(_, server)| server.to_string());
        let server = is_bare.then(|| self.server(&default, "A code does not say which server its room is on."));
        if !is_bare {
            self.invitation_code();
        }
        let may_have_slip = invitation.as_ref().is_ok_and(|it| (is_bare || it.is_tournament) && it.token.is_none());
        let slip = may_have_slip.then(|| {
            let slip = self.form.text("slip", "Private code", "");
            self.form
                .help("Only for a tournament that you are in already: the code on your slip, or your other device.");
            slip
        });
        let invitation = invitation.map(|invitation| invitation.with_slip(slip.as_deref()));
        self.form.submit("Join").then(|| {
            ensure!(!typed.is_empty(), "first paste the link, or type the code");
            Ok(Plan::Join { invitation: invitation.map_err(Error::msg)?, server: server.transpose()?, name, watch })
        })
    }
}
