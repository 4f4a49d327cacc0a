//! `boardroom analyse`.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, anyhow, bail};
use boardroom_shared::Catalogue;
use boardroom_shared::analysis::Subject;
use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::Which;
use crate::account::usual_server;
use crate::analysis::{self, Progress, Source};
use crate::board::Look;
use crate::files;
use crate::printer::Printer;
use crate::recent::Recent;
use crate::server::{Invitation, Server};
use crate::text::page::Page;
use crate::visit::{Context, Plan};

#[derive(Args)]
pub struct Analyse {
    /// A save, a PGN, SGF or PDN file, or the link or the code of a room whose game is over
    #[arg(value_name = "FILE_LINK_OR_CODE")]
    source: String,
    #[command(flatten)]
    which: Which,
    /// Open the board before move N, to try other moves for every seat
    #[arg(long = "try", value_name = "N")]
    try_at: Option<NonZeroUsize>,
    /// Print each position's chances and mistakes as a line of JSON
    #[arg(long, conflicts_with = "try_at")]
    json: bool,
    /// The server that a code is for [default: where you played it, or $BOARDROOM_SERVER, or this machine]
    #[arg(long, value_name = "URL")]
    server: Option<Server>,
}

impl Analyse {
    /// The board to sit down at, if other moves are to be tried.
    pub fn plan(&self, catalogue: &Catalogue) -> Result<Option<Plan>> {
        let plan = |number: NonZeroUsize| {
            Ok(Plan::Try { source: self.source(catalogue)?, number: number.get(), report: None })
        };
        self.try_at.map(plan).transpose()
    }

    /// Prints the analysis, with the chances as a graph or else in words.
    pub async fn run(self, context: &Context, look: Look, has_graph: bool) -> Result<()> {
        let mut progress = analysis::start(self.source(&context.catalogue)?, context.catalogue.clone());
        let style = ProgressStyle::with_template("Analysing {wide_bar} {pos} of {len} positions, {eta} left")?;
        let bar = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
        let report = loop {
            match progress.recv().await {
                Some(Progress::Examined(done, total)) => {
                    bar.set_length(total as u64);
                    bar.set_position(done as u64);
                }
                Some(Progress::Done(report)) => break report?,
                None => bail!("the analysis stopped unexpectedly"),
            }
        };
        drop(bar);
        if self.json {
            return report
                .points
                .iter()
                .try_for_each(|point| Ok(writeln!(io::stdout(), "{}", serde_json::to_string(point)?)?));
        }
        let advice =
            |number| format!("To try other moves in place of move {number}, run this again with --try {number}.");
        let page = report.page(has_graph.then_some(look));
        Ok(Printer::new(look).page(&report.number_to_try().map(advice).into_iter().fold(page, Page::text))?)
    }

    /// A file comes before a room's code that is spelt the same.
    fn source(&self, catalogue: &Catalogue) -> Result<Source> {
        let path = Path::new(&self.source);
        match self.source.parse::<Invitation>() {
            Ok(Invitation { server: linked, code, .. }) if !path.exists() => {
                let tickets = Recent::usual().list().into_iter().filter_map(|entry| entry.memo.ticket);
                let mut known = tickets.filter(|ticket| ticket.code == code).map(|ticket| ticket.server);
                let server = self.server.clone().or(linked).or_else(|| known.next());
                Ok(Source::Room(server.map_or_else(usual_server, Ok)?, code))
            }
            Err(why) if self.source.contains("://") => Err(anyhow!(why)),
            _ => {
                let (save, _) = files::load(catalogue, path, self.which.number())?;
                Ok(Source::Here(Arc::new(Subject { save, script: None })))
            }
        }
    }
}
