//! `surewin serve`: the trainer, in a browser.

use std::thread;

use surewin_engine::{Error, ErrorKind, msg};

use crate::console::{Console, note};
use crate::failure::Result;
use crate::server::{Address, Server};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "P", value_parser = port)]
    port: Option<u16>,
    #[arg(long, value_name = "H", default_value = "127.0.0.1")]
    host: String,
    #[arg(long)]
    open: bool,
}

pub fn run(args: &Args, console: &mut Console) -> Result {
    let (listener, address) = Address::bind(&args.host, args.port)?;
    let server = Server::new(listener, &address)?;
    if address.is_shared() {
        console.note(msg!("serve-shared"))?;
        console.note(match &address.for_others()[..] {
            [] => msg!("serve-no-network"),
            [url] => msg!("serve-students", url = url.as_str()),
            urls => msg!("serve-students-choose", urls = urls.join("  ")),
        })?;
    }
    console.line(address.url())?;
    console.show(|page| page.paragraph(&msg!("serve-started")))?;
    console.flush()?;
    if args.open {
        let (url, lang) = (address.url(), console.lang());
        // On Windows the other would start PowerShell. Elsewhere only it learns of a failure, and
        // it may return only when the browser is closed.
        let open = if cfg!(windows) { open::that_detached } else { open::that };
        thread::spawn(move || open(url).map_err(|_| note(lang, msg!("serve-no-browser"))));
    }
    server.run()
}

fn port(text: &str) -> surewin_engine::Result<u16> {
    let expected = msg!("expected-whole", least = 0_u64, most = u64::from(u16::MAX));
    text.parse().map_err(|_| Error::new(ErrorKind::Usage, expected))
}
