//! `completions` and `man`.

use crate::failure::{Failure, Status};
use crate::{Puzzle, args};
use clap::{Arg, Command};
use clap_complete::Shell;
use std::io::{self, Write};
use std::path::Path;

pub(crate) fn completions<P: Puzzle>(shell: Shell) -> Result<Status, Failure> {
    let command = args::command::<P>();
    let script = if shell == Shell::Zsh { zsh_script(&command) } else { script(shell, command) };
    io::stdout().write_all(script.as_bytes())?;
    Ok(Status::Answered)
}

fn script(shell: Shell, mut command: Command) -> String {
    let (name, mut script) = (command.get_name().to_owned(), Vec::new());
    clap_complete::generate(shell, &mut command, name, &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

/// For a command that takes either files or a subcommand, clap's zsh script mistakes the subcommand
/// for a file. So each form gets a script of its own, and the first word chooses between them.
fn zsh_script(command: &Command) -> String {
    let name = command.get_name();
    let part = |suffix| Command::new(format!("{name}-{suffix}")).disable_help_subcommand(true);
    let mut solve = part("solve").args(command.get_arguments().cloned());
    if let Some(version) = command.get_version() {
        solve = solve.version(version.to_owned());
    }
    let subcommands = part("subcommands").subcommands(command.get_subcommands().cloned());
    // With two colons, zsh would offer no options after the first file.
    let [solve, subcommands] =
        [solve, subcommands].map(|part| script(Shell::Zsh, part).replace("'*::", "'*:"));
    let names = command.get_subcommands().map(Command::get_name).collect::<Vec<_>>().join("|");
    format!(
        r#"#compdef {name}

{solve}
{subcommands}
_{name}() {{
    local ret=1
    if [[ $CURRENT == 2 && $PREFIX != -* || $words[2] == ({names}) ]]; then
        _{name}-subcommands "$@" && ret=0
    fi
    if [[ $CURRENT == 2 || $words[2] != ({names}) ]]; then
        _{name}-solve "$@" && ret=0
    fi
    return ret
}}

if [ "$funcstack[1]" = "_{name}" ]; then
    _{name} "$@"
else
    compdef _{name} {name}
fi
"#
    )
}

pub(crate) fn pages<P: Puzzle>(folder: &Path) -> Result<Status, Failure> {
    let mut command = args::command::<P>();
    command.build();
    clap_mangen::generate_to(with_synopsis(command), folder)?;
    Ok(Status::Answered)
}

/// Spells out the usage, because the synopsis that clap would write leaves out the options' values.
fn with_synopsis(command: Command) -> Command {
    let name = command.get_bin_name().unwrap_or(command.get_name());
    let options = command.get_arguments().filter(|arg| !arg.is_positional());
    let shown = options.chain(command.get_positionals()).filter(|arg| !arg.is_hide_set());
    let word = |arg: &Arg| {
        let is_bare = arg.is_required_set() || arg.is_positional();
        if is_bare { format!(" {arg}") } else { format!(" [{arg}]") }
    };
    let mut usage = format!("{name}{}", shown.map(word).collect::<String>());
    if command.has_subcommands() {
        usage += &format!("\n{name} <SUBCOMMAND> ...");
    }
    command.override_usage(usage).mut_subcommands(with_synopsis)
}
