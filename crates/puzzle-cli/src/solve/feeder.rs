//! Gathers cases into batches, hands them out, and keeps the reader from running far ahead.

use super::batch::{Batch, Case, Message};
use super::worker::Worker;
use super::{Run, no_thread};
use crate::Puzzle;
use crate::failure::Failure;
use crate::input::Sink;
use crossbeam_channel::Sender;
use std::collections::VecDeque;
use std::convert::Infallible;
use std::sync::{Arc, OnceLock};

const MOST_CASES_IN_A_BATCH: usize = 256;

/// A batch, and the sender that holds it open while a worker is in it.
type Job<S> = (Arc<Batch<S>>, Sender<Infallible>);

enum Crew<P: Puzzle> {
    /// With one thread, the reader solves what it reads.
    Alone(Worker<P>),
    Pool(Sender<Job<P::Space>>),
}

pub(super) struct Feeder<'a, P: Puzzle> {
    run: &'a Run,
    crew: Crew<P>,
    to_printer: Sender<Message<P::Space>>,
    cases: Vec<Case<P::Space>>,
    bytes: usize,
    /// Batches that may be unfinished, with the bytes of text that each came from.
    in_flight: VecDeque<(Arc<Batch<P::Space>>, usize)>,
}

impl<'a, P: Puzzle> Feeder<'a, P> {
    pub fn new(run: &'a Arc<Run>, to_printer: Sender<Message<P::Space>>) -> Result<Self, Failure> {
        let crew = if run.threads == 1 {
            Crew::Alone(Worker::new(run, run.limits.clone()))
        } else {
            let (jobs, queue) = crossbeam_channel::unbounded::<Job<P::Space>>();
            let pool = rayon::ThreadPoolBuilder::new().num_threads(run.threads).build();
            let run = Arc::clone(run);
            pool.map_err(no_thread)?.spawn_broadcast(move |_| {
                let mut worker = Worker::<P>::new(&run, run.limits.clone());
                queue.iter().for_each(|(batch, _open)| worker.work(&batch));
            });
            Crew::Pool(jobs)
        };
        Ok(Self { run, crew, to_printer, cases: Vec::new(), bytes: 0, in_flight: VecDeque::new() })
    }

    /// A failed send means that the printer has gone, and the process is about to end.
    pub fn send_batch(&mut self) {
        if self.cases.is_empty() {
            return;
        }
        let (open, finished) = crossbeam_channel::bounded(0);
        let room = Vec::with_capacity(self.cases.len());
        let batch = Batch::new(std::mem::replace(&mut self.cases, room), finished);
        let _ = self.to_printer.send(Message::Batch(Arc::clone(&batch)));
        match &mut self.crew {
            Crew::Alone(worker) => worker.work(&batch),
            Crew::Pool(jobs) => {
                for _ in 0..self.run.threads.min(batch.cases.len()) {
                    let _ = jobs.send((Arc::clone(&batch), open.clone()));
                }
            }
        }
        drop(open);
        self.in_flight.push_back((batch, std::mem::take(&mut self.bytes)));
        self.wait_for_room();
    }

    fn wait_for_room(&mut self) {
        let mut bytes: usize = self.in_flight.iter().map(|(_, bytes)| bytes).sum();
        while let Some((oldest, its_bytes)) = self.in_flight.front() {
            if bytes > self.run.allowance() {
                let _ = oldest.finished.recv();
            } else if Arc::strong_count(oldest) > 1 {
                break;
            }
            bytes -= its_bytes;
            self.in_flight.pop_front();
        }
    }
}

impl<P: Puzzle> Sink<P::Space> for Feeder<'_, P> {
    fn case(&mut self, number: u64, _: &str, bytes: usize, space: P::Space) -> Result<(), Failure> {
        self.cases.push(Case { number, space, reply: OnceLock::new() });
        self.bytes += bytes;
        if self.cases.len() == MOST_CASES_IN_A_BATCH {
            self.send_batch();
        }
        Ok(())
    }

    fn pause(&mut self) {
        self.send_batch();
    }

    fn warn(&mut self, warning: String) {
        self.send_batch();
        let _ = self.to_printer.send(Message::Warning(warning));
    }
}
