//! `completions` and `man`.

use crate::failure::{Failure, Status};
use crate::{Puzzle, args};
use clap_complete::Shell;
use std::io::{self, Write};
use std::path::Path;

pub(crate) fn completions<P: Puzzle>(shell: Shell) -> Result<Status, Failure> {
    let (mut command, mut script) = (args::command::<P>(), Vec::new());
    let name = command.get_name().to_owned();
    clap_complete::generate(shell, &mut command, name, &mut script);
    io::stdout().write_all(&script)?;
    Ok(Status::Answered)
}

pub(crate) fn pages<P: Puzzle>(folder: &Path) -> Result<Status, Failure> {
    clap_mangen::generate_to(args::command::<P>(), folder)?;
    Ok(Status::Answered)
}
