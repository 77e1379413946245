//! Usage: cgt-domineering ROWS COLUMNS. Prints the canonical form of an empty board of Domineering.

use cgt::short::partizan::games::domineering::Domineering;
use cgt::short::partizan::partizan_game::PartizanGame;
use cgt::short::partizan::transposition_table::ParallelTranspositionTable;

fn main() {
    let sides: Vec<usize> = std::env::args().skip(1).map(|it| it.parse().expect("a side")).collect();
    let rows = vec![".".repeat(sides[1]); sides[0]];
    let board: Domineering = rows.join("|").parse().expect("a board");
    println!("{}", board.canonical_form(&ParallelTranspositionTable::new()));
}
