//! Which tournament a command is for, and the token that lets this user organise it.

use anyhow::{Context, Result, ensure};
use boardroom_shared::protocol::{Arrangements, ErrorCode, Token, Tournament};

use crate::account::{Account, usual_server};
use crate::recent::Recent;
use crate::server::{Address, Invitation, Server, is_refused_as};
use crate::tournament::{Pass, locate, part_by_token};

/// What the command line says of that.
pub struct Choice<'a> {
    pub recent: &'a Recent,
    pub invitation: Option<Invitation>,
    pub server: Option<Server>,
}

/// A tournament as it stood when the command began, in its organiser's hands.
pub struct Desk {
    pub address: Address,
    pub token: Token,
    pub tournament: Tournament,
    recent: Recent,
}

impl Choice<'_> {
    pub fn server(&self) -> Result<Server> {
        self.server.clone().map_or_else(usual_server, Ok)
    }

    /// Unless one was named, it is the latest that was organised from here, or failing that, entered.
    pub async fn address(&self) -> Result<Address> {
        if let Some(invitation) = &self.invitation {
            return locate(self.recent, invitation, self.server.clone()).await;
        }
        let mut passes = Pass::all(self.recent);
        passes.retain(|pass| self.server.as_ref().is_none_or(|server| pass.server == *server));
        let latest = passes.iter().find(|pass| pass.entrant.is_none()).or(passes.first());
        latest.map(Pass::address).context(
            "no tournament is remembered here; name one with --tournament LINK, or make one with boardroom tournament new",
        )
    }

    /// The same, for a command that anyone may give. An organiser who names it by their private link need not do so again.
    pub async fn address_to_read(&self) -> Result<Address> {
        let address = self.address().await?;
        if let Some(token) = self.invitation.as_ref().and_then(|invitation| invitation.token.as_ref())
            && let Ok(part) = part_by_token(&address, token).await
            && part.organiser
        {
            remember(self.recent, &address, &address.tournament(None).await?, &part.token);
        }
        Ok(address)
    }

    async fn organisers_token(&self, address: &Address, title: &str) -> Result<Token> {
        if let Some(token) = self.invitation.as_ref().and_then(|invitation| invitation.token.as_ref()) {
            let part = part_by_token(address, token).await?;
            ensure!(part.organiser, "that is an entrant's private link, and only the organiser can do this");
            return Ok(part.token);
        }
        let passes = Pass::usable_at(self.recent, address, self.server.is_some());
        if let Some(token) = passes.into_iter().filter(|pass| pass.entrant.is_none()).find_map(|pass| pass.token) {
            return Ok(token);
        }
        let advice = || {
            format!(
                "only the organiser of {title} can do this; if that is you, give your private link with --tournament"
            )
        };
        let account = Account::at(self.recent, &address.server).with_context(advice)?;
        let is_organiser = match account.checked(address.part(account.token(), None).await) {
            Err(error) if is_refused_as(&error, ErrorCode::Forbidden) => false,
            part => part?.organiser,
        };
        is_organiser.then(|| account.token().clone()).with_context(advice)
    }
}

impl Desk {
    /// The tournament becomes the one that later commands are for.
    pub async fn open(choice: Choice<'_>) -> Result<Self> {
        let address = choice.address().await?;
        let tournament = address.tournament(None).await?;
        let token = choice.organisers_token(&address, &tournament.schedule.name).await?;
        remember(choice.recent, &address, &tournament, &token);
        Ok(Self { address, token, tournament, recent: choice.recent.clone() })
    }

    /// The tournament as it stands now.
    pub async fn reread(&self) -> Result<Tournament> {
        let tournament = self.address.tournament(None).await?;
        remember(&self.recent, &self.address, &tournament, &self.token);
        Ok(tournament)
    }

    pub async fn rearrange(&self, arrangements: &Arrangements) -> Result<Tournament> {
        self.address.rearrange(&self.token, arrangements).await?;
        self.reread().await
    }
}

fn remember(recent: &Recent, address: &Address, tournament: &Tournament, token: &Token) {
    // The command works all the same, and the next one says that it needs the link.
    let _ = Pass::new(address, tournament, None, token).keep(recent);
}
