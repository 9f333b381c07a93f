//! Ends whatever processes a program has started.
//!
//! On Unix they share its process group, unless they leave it. Linux hands us those that do when their
//! parents end. On other systems only the program itself is ended.

#[cfg(unix)]
use rustix::process::{self, Pid, Signal};
use subprocess::{Exec, Job};

pub(super) struct Strays {
    /// The children that we had from the start. A shell gives us one for `2> >(tee log)`.
    #[cfg(target_os = "linux")]
    inherited: Vec<Pid>,
}

impl Strays {
    pub fn watch() -> Self {
        // Shrinking a crash repeats it hundreds of times, and each could leave a core dump.
        #[cfg(unix)]
        let _ = process::setrlimit(
            process::Resource::Core,
            process::Rlimit { current: Some(0), maximum: Some(0) },
        );
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        Self {
            #[cfg(target_os = "linux")]
            inherited: children(),
        }
    }

    /// The same command, in a process group of its own.
    pub fn apart(exec: Exec) -> Exec {
        #[cfg(unix)]
        let exec = subprocess::ExecExt::setpgid(exec);
        exec
    }

    pub fn end(&self, job: &Job) {
        #[cfg(unix)]
        if let Some(group) = Pid::from_raw(job.pid().cast_signed()) {
            let _ = process::kill_process_group(group, Signal::KILL);
        }
        let _ = job.kill().and_then(|()| job.wait());
        #[cfg(target_os = "linux")]
        while let Some(stray) = children().into_iter().find(|pid| !self.inherited.contains(pid)) {
            let killed = process::kill_process(stray, Signal::KILL);
            if killed
                .and_then(|()| process::waitpid(Some(stray), process::WaitOptions::empty()))
                .is_err()
            {
                break;
            }
        }
    }
}

#[cfg(target_os = "linux")]
fn children() -> Vec<Pid> {
    use process::{WaitId, WaitIdOptions as Options};
    // This fails at once if there are none, as is usual. Reading all of /proc is slow.
    if process::waitid(WaitId::All, Options::EXITED | Options::NOHANG | Options::NOWAIT).is_err() {
        return Vec::new();
    }
    let us = std::process::id().to_string();
    let child = |entry: std::fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let stat = std::fs::read(entry.path().join("stat")).ok()?;
        // After the name, which is in brackets, come the state and the parent.
        (String::from_utf8_lossy(&stat).rsplit_once(") ")?.1.split(' ').nth(1)? == us)
            .then_some(pid)
    };
    std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
}
