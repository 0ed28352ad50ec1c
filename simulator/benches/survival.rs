//! What a Survival turn costs as the world grows, beside a baseline that scans every creature for
//! the nearest, and what a second thread gains a tournament.
//!
//! Run it with `cargo bench -p gridcade --bench survival`.

use std::{
    fs,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use gridcade_core::{
    games::survival::{
        Action, BUILT_IN, Body, Butterfly, Falcon, Germ, Lion, Outcome, ROUND_LIMIT, Species,
        Target, Turn, Virus, World,
    },
    geometry::GridSize,
};

/// Each has ten times the area of the one before.
const SIDES: [u16; 3] = [25, 79, 250];
const LARGEST_AREA: usize = 250 * 250;
/// The usual 50 creatures on 400 cells are, for each of five species, one in 40.
const CELLS_FOR_ONE_OF_EACH: usize = 40;
const OPENING_ROUNDS: u32 = 20;
/// Each figure is the best of this many tries, which leaves out what else the machine was doing.
const TRIES: usize = 5;

type Arena = World<[&'static dyn Species; 5], LARGEST_AREA>;

/// A flier that plays the very same game as the one it wraps, the slow way.
struct Scanning(&'static dyn Species, Target);

impl Species for Scanning {
    fn species_name(&self) -> &str {
        self.0.species_name()
    }

    fn body(&self) -> Body {
        self.0.body()
    }

    fn one_turn(&self, turn: &mut Turn<'_>) -> Action {
        let goal = turn.nearest_by_scan(self.1);
        turn.fly_toward(goal)
    }
}

const BASELINE: [&dyn Species; 5] =
    [&Virus, &Germ, &Lion, &Scanning(&Falcon, Target::Enemy), &Scanning(&Butterfly, Target::Kin)];

#[derive(Clone, Copy)]
struct Timing {
    time: Duration,
    turns: u64,
    games: u64,
}

impl Timing {
    fn nanoseconds_a_turn(self) -> f64 {
        self.time.as_secs_f64() * 1e9 / self.turns as f64
    }

    fn milliseconds_a_game(self) -> f64 {
        self.time.as_secs_f64() * 1e3 / self.games as f64
    }
}

/// Counts this thread's processor time on Linux, so that other work does not count. Elsewhere it
/// goes by the clock.
struct Stopwatch {
    processor: Option<Duration>,
    clock: Instant,
}

impl Stopwatch {
    fn start() -> Self {
        Self { processor: Self::processor_time(), clock: Instant::now() }
    }

    fn elapsed(&self) -> Duration {
        let both = Self::processor_time().zip(self.processor);
        both.map_or(self.clock.elapsed(), |(now, start)| now - start)
    }

    fn processor_time() -> Option<Duration> {
        // The kernel brings the figure up to date when the thread gives way.
        thread::yield_now();
        let figures = fs::read_to_string("/proc/thread-self/schedstat").ok()?;
        figures.split(' ').next()?.parse().ok().filter(|&time| time > 0).map(Duration::from_nanos)
    }
}

/// Plays about as many creatures in all, whatever the side.
fn play(world: &mut Arena, side: u16, round_limit: u32) -> Timing {
    let size = GridSize::square(side);
    let games = (LARGEST_AREA / size.area()) as u64;
    let each = (size.area() + CELLS_FOR_ONE_OF_EACH / 2) / CELLS_FOR_ONE_OF_EACH;
    let mut timing = Timing { time: Duration::ZERO, turns: 0, games };
    let stopwatch = Stopwatch::start();
    for seed in 0..games {
        world.reset(size, seed).and_then(|()| world.scatter(&[each as u32; 5])).unwrap();
        while world.round() < round_limit && world.outcome() == Outcome::Undecided {
            world.begin_round();
            timing.turns += std::iter::from_fn(|| world.next_turn()).count() as u64;
        }
    }
    Timing { time: stopwatch.elapsed(), ..timing }
}

/// Our timing and the baseline's, taken by turns.
fn compare(side: u16, round_limit: u32, tries: usize) -> [Timing; 2] {
    let mut worlds = [BUILT_IN, BASELINE].map(|species| Box::new(World::new(species)));
    let mut both = || worlds.each_mut().map(|world| play(world, side, round_limit));
    let timings: Vec<[Timing; 2]> = (0..tries).map(|_| both()).collect();
    assert_eq!(timings[0][0].turns, timings[0][1].turns, "the baseline played another game");
    [0, 1].map(|way| timings.iter().map(|pair| pair[way]).min_by_key(|timing| timing.time).unwrap())
}

fn measure_turns() {
    println!("A turn, over the first {OPENING_ROUNDS} rounds at the usual density");
    println!("world      ns a turn   scanning   times as fast   cost of 10x the area");
    let mut before = None;
    for side in SIDES {
        let [ours, scan] = compare(side, OPENING_ROUNDS, TRIES).map(Timing::nanoseconds_a_turn);
        let growth = before.replace(ours).map_or("-".into(), |less| format!("{:.2}", ours / less));
        let size = GridSize::square(side).to_string();
        println!("{size:<8} {ours:>11.1} {scan:>10.1} {:>15.1} {growth:>22}", scan / ours);
    }
    println!("targets: 10 times as fast at 250x250, and a cost of at most 1.5\n");

    println!("Whole games, of at most {ROUND_LIMIT} rounds");
    println!("world      ms a game   scanning   times as fast   ns a turn");
    for side in SIDES {
        let [ours, scan] = compare(side, ROUND_LIMIT, 1);
        let (size, turn) = (GridSize::square(side).to_string(), ours.nanoseconds_a_turn());
        let [ours, scan] = [ours, scan].map(Timing::milliseconds_a_game);
        println!("{size:<8} {ours:>11.2} {scan:>10.2} {:>15.1} {turn:>11.1}", scan / ours);
    }
}

fn measure_threads() {
    const RUNS: &str = "1000";
    const PAIRS: usize = 11;
    let time = |jobs| {
        let mut tournament = Command::new(env!("CARGO_BIN_EXE_gridcade"));
        tournament.args(["survival", "tournament", "--runs", RUNS, "--jobs", jobs]);
        let start = Instant::now();
        assert!(tournament.stderr(Stdio::null()).output().unwrap().status.success());
        start.elapsed().as_secs_f64()
    };
    // A virtual machine's speed can shift by a third between seconds, so each time is compared
    // with its neighbour, and not the luckiest of one kind with the luckiest of the other.
    let mut ratios: Vec<f64> = (0..PAIRS).map(|_| time("1") / time("2")).collect();
    ratios.sort_by(f64::total_cmp);
    let [least, median, most] = [0, PAIRS / 2, PAIRS - 1].map(|place| ratios[place]);
    println!("\nA tournament of {RUNS} runs, the whole command, on 2 threads against 1");
    println!("median of {PAIRS} pairs: {median:.2} times as fast (target 1.8)");
    println!("from {least:.2} to {most:.2}");
}

fn main() {
    // Worlds this large pass through the stack on their way to the heap.
    let roomy = thread::Builder::new().stack_size(16 * size_of::<Arena>());
    roomy.spawn(measure_turns).unwrap().join().unwrap();
    measure_threads();
}
