//! Who may work, so that heavy requests never stall light ones, nor endless ones those that end.
//!
//! Nobody knows beforehand which a request is. So each gets a short first turn in the quick lane,
//! then pauses for those that have had none, and at last moves to the slow lane if it is still not
//! done. Whatever a flood of heavy requests asks for, a light one waits only for their first turns.
//!
//! The slow lane is taken in turns too. A request that waits for it holds no memory: its work is
//! dropped, and starts again.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::watch;
use tokio::time::timeout;

/// How many requests each stage holds.
#[derive(Clone, Copy)]
pub struct Widths {
    pub waiting: usize,
    pub quick: usize,
    pub paused: usize,
    pub deferred: usize,
    pub slow: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Waiting,
    Quick,
    Paused,
    /// Waiting for the slow lane.
    Deferred,
    Slow,
    /// Still in the slow lane, until its memory is freed.
    Leaving,
    Refused,
}

struct Entry {
    client: IpAddr,
    stage: watch::Sender<Stage>,
    /// When it entered its stage.
    since: Instant,
    longest_turn: Duration,
}

impl Entry {
    fn stage(&self) -> Stage {
        *self.stage.borrow()
    }

    fn enter(&mut self, stage: Stage) {
        if self.stage() == Stage::Slow {
            self.longest_turn = self.longest_turn.max(self.since.elapsed());
        }
        self.since = Instant::now();
        self.stage.send_replace(stage);
    }
}

fn count(entries: &[Entry], stages: &[Stage]) -> usize {
    entries.iter().filter(|entry| stages.contains(&entry.stage())).count()
}

/// How many requests each client has.
fn demand(entries: &[Entry]) -> HashMap<IpAddr, usize> {
    let mut demand = HashMap::new();
    entries.iter().for_each(|entry| *demand.entry(entry.client).or_default() += 1);
    demand
}

pub struct Lanes {
    widths: Widths,
    /// In order of arrival.
    entries: Mutex<Vec<Entry>>,
}

impl Lanes {
    pub fn new(widths: Widths) -> Arc<Self> {
        Arc::new(Self { widths, entries: Mutex::default() })
    }

    pub fn join(self: &Arc<Self>, client: IpAddr) -> Ticket {
        let stage = watch::Sender::new(Stage::Waiting);
        let (mut entries, since) = (self.entries(), Instant::now());
        entries.push(Entry { client, stage: stage.clone(), since, longest_turn: Duration::ZERO });
        self.settle(&mut entries);
        Ticket { lanes: Arc::clone(self), stage }
    }

    fn entries(&self) -> MutexGuard<'_, Vec<Entry>> {
        self.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn free_slow_places(&self, entries: &[Entry]) -> usize {
        self.widths.slow - count(entries, &[Stage::Slow, Stage::Leaving])
    }

    /// Fills the lanes, and turns away whoever the queues have no room for. Both favour the client
    /// that asks for least, and then the request that has had least.
    fn settle(&self, entries: &mut [Entry]) {
        use Stage::*;
        let Widths { waiting, quick, paused, deferred, .. } = self.widths;
        let (quick, slow) = (quick - count(entries, &[Quick]), self.free_slow_places(entries));
        let demand = demand(entries);
        let mut order: Vec<_> = entries.iter_mut().collect();
        order.sort_by_key(|it| (demand[&it.client], it.stage() == Paused, it.longest_turn));

        for (queues, lane, free) in
            [(&[Waiting, Paused][..], Quick, quick), (&[Deferred], Slow, slow)]
        {
            let queued = order.iter_mut().filter(|entry| queues.contains(&entry.stage()));
            queued.take(free).for_each(|entry| entry.enter(lane));
        }
        for (queue, width) in [(Waiting, waiting), (Paused, paused), (Deferred, deferred)] {
            let queued = order.iter_mut().filter(|entry| entry.stage() == queue);
            queued.skip(width).for_each(|entry| entry.enter(Refused));
        }
    }
}

/// A request's place, which dropping gives up.
pub struct Ticket {
    lanes: Arc<Lanes>,
    stage: watch::Sender<Stage>,
}

impl Ticket {
    /// Waits for a place in a lane, and says whether one came.
    pub async fn turn(&self, patience: Duration) -> bool {
        use Stage::*;
        let mut stage = self.stage.subscribe();
        let decided = stage.wait_for(|stage| !matches!(stage, Waiting | Paused | Deferred));
        matches!(timeout(patience, decided).await, Ok(Ok(stage)) if *stage != Refused)
    }

    pub fn is_in_slow_lane(&self) -> bool {
        *self.stage.borrow() == Stage::Slow
    }

    /// Offers its place to others, and needs another [`turn`](Self::turn).
    pub fn pause(&self) {
        self.enter(Stage::Paused, &mut self.lanes.entries());
    }

    /// Gives up its place, and needs another [`turn`](Self::turn), which is in the slow lane.
    pub fn defer(&self) {
        self.enter(Stage::Deferred, &mut self.lanes.entries());
    }

    /// Says whether there was room. If not, it keeps its place until its memory is freed.
    pub fn enter_slow_lane(&self) -> bool {
        let mut entries = self.lanes.entries();
        let has_room = self.lanes.free_slow_places(&entries) > 0;
        if has_room {
            self.enter(Stage::Slow, &mut entries);
        }
        has_room
    }

    /// Says whether it must leave the slow lane: it has had its `turn`, and twice the longest turn
    /// of a request that waits. The doubling lets work that ends reach its end.
    pub fn gives_way(&self, turn: Duration) -> bool {
        let mut entries = self.lanes.entries();
        if count(&entries, &[Stage::Deferred]) == 0 || count(&entries, &[Stage::Leaving]) > 0 {
            return false;
        }
        let demand = demand(&entries);
        let within = |stage| entries.iter().filter(move |entry| entry.stage() == stage);
        let is_overdue = |holder: &&Entry| {
            within(Stage::Deferred).any(|waiter| {
                demand[&waiter.client] <= demand[&holder.client]
                    && holder.since.elapsed() >= turn.max(2 * waiter.longest_turn)
            })
        };
        let overdue = within(Stage::Slow).filter(is_overdue);
        let first = overdue.min_by_key(|holder| (Reverse(demand[&holder.client]), holder.since));
        let is_first = first.is_some_and(|holder| self.is(holder));
        if is_first {
            self.enter(Stage::Leaving, &mut entries);
        }
        is_first
    }

    fn is(&self, entry: &Entry) -> bool {
        entry.stage.same_channel(&self.stage)
    }

    fn enter(&self, stage: Stage, entries: &mut [Entry]) {
        entries.iter_mut().filter(|entry| self.is(entry)).for_each(|entry| entry.enter(stage));
        self.lanes.settle(entries);
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut entries = self.lanes.entries();
        entries.retain(|entry| !self.is(entry));
        self.lanes.settle(&mut entries);
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use super::Stage::*;
    use super::*;

    const LOCAL: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);
    const ANN: IpAddr = IpAddr::V4(Ipv4Addr::new(10, 0, 0, 1));
    const BOB: IpAddr = IpAddr::V4(Ipv4Addr::new(10, 0, 0, 2));

    fn lanes() -> Arc<Lanes> {
        Lanes::new(Widths { waiting: 2, quick: 1, paused: 1, deferred: 2, slow: 2 })
    }

    fn stages<const N: usize>(tickets: [&Ticket; N]) -> [Stage; N] {
        tickets.map(|ticket| *ticket.stage.borrow())
    }

    #[test]
    fn a_flood_from_one_client_neither_shuts_out_nor_delays_another() {
        let lanes = lanes();
        let [a, b, c, d] = [ANN; 4].map(|client| lanes.join(client));
        assert_eq!(stages([&a, &b, &c, &d]), [Quick, Waiting, Waiting, Refused]);
        let other = lanes.join(BOB);
        assert_eq!(stages([&b, &c, &other]), [Waiting, Refused, Waiting]);
        drop(a);
        assert_eq!(stages([&b, &other]), [Waiting, Quick]);
        other.pause();
        assert_eq!(stages([&b, &other]), [Waiting, Quick]);
    }

    #[test]
    fn those_that_have_had_no_turn_go_before_those_that_have() {
        let lanes = lanes();
        let heavy = lanes.join(LOCAL);
        heavy.pause();
        assert_eq!(stages([&heavy]), [Quick]);
        let [second, light] = [LOCAL; 2].map(|client| lanes.join(client));
        heavy.pause();
        assert_eq!(stages([&heavy, &second, &light]), [Paused, Quick, Waiting]);
        second.pause();
        assert_eq!(stages([&heavy, &second, &light]), [Paused, Refused, Quick]);
        drop(light);
        assert_eq!(stages([&heavy]), [Quick]);
    }

    const TURN: Duration = Duration::from_secs(100);

    /// It has outgrown the quick lane.
    fn heavy(lanes: &Arc<Lanes>, client: IpAddr) -> Ticket {
        let ticket = lanes.join(client);
        assert_eq!(stages([&ticket]), [Quick]);
        if !ticket.enter_slow_lane() {
            ticket.defer();
        }
        ticket
    }

    #[test]
    fn the_slow_lane_goes_next_to_the_client_that_asks_for_least() {
        let lanes = lanes();
        let [a, b, c, d, other] = [ANN, ANN, ANN, ANN, BOB].map(|client| heavy(&lanes, client));
        assert_eq!(stages([&a, &b, &c, &d, &other]), [Slow, Slow, Deferred, Refused, Deferred]);
        drop(a);
        assert_eq!(stages([&c, &other]), [Deferred, Slow]);
        // Its client asks for more, so `c` can displace only `b`.
        assert!(!other.gives_way(Duration::ZERO) && b.gives_way(Duration::ZERO));
        b.defer();
        assert_eq!(stages([&b, &c, &other]), [Deferred, Slow, Slow]);
    }

    #[test]
    fn one_request_gives_way_after_its_turn_and_only_to_one_that_has_had_less() {
        let lanes = lanes();
        let [a, b] = [LOCAL; 2].map(|client| heavy(&lanes, client));
        assert!(!a.gives_way(Duration::ZERO), "nobody waits");
        let c = heavy(&lanes, LOCAL);
        assert!(!a.gives_way(TURN));
        assert!(!b.gives_way(Duration::ZERO) && a.gives_way(Duration::ZERO));
        assert!(!b.gives_way(Duration::ZERO), "one place is enough");
        assert_eq!(stages([&a, &c]), [Leaving, Deferred]);
        lanes.entries()[0].longest_turn = TURN;
        a.defer();
        assert_eq!(stages([&a, &b, &c]), [Deferred, Slow, Slow]);
        assert!(!b.gives_way(Duration::ZERO) && !c.gives_way(Duration::ZERO));
    }
}
