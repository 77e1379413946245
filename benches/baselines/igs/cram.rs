//! Usage: igs-cram ROWS COLUMNS. Prints the Grundy value of an empty board of Cram.

use std::collections::HashMap;

use igs::games::Cram;
use igs::games::cram::SmallerComponentsFirst;
use igs::solver::Solver;
use igs::solver::br::BRDecomposableGameSolver;

fn main() {
    let sides: Vec<u8> = std::env::args().skip(1).map(|it| it.parse().expect("a side")).collect();
    let game = Cram::new(sides[1], sides[0]);
    let mut solver = Solver::new(&game, HashMap::new(), (), SmallerComponentsFirst, ());
    println!("{}", solver.nimber_of_initial_br_aspset());
}
