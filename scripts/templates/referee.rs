//! The other side of the game; docs/interactive.md lists what `referee` can do. This one sends a
//! bound and answers guesses at a secret. A case's input is the two, as in `1000 42`.

use referee::Referee;

const GUESSES: usize = 10;

fn main() {
    let mut referee = Referee::new();
    let (bound, secret): (i64, i64) = (referee.input(), referee.input());
    referee.send(bound);
    for _ in 0..GUESSES {
        let guess = referee.receive_in(1..=bound);
        if guess == secret {
            referee.send("correct");
            referee.accept();
        }
        referee.send(if guess < secret { "higher" } else { "lower" });
    }
    referee.refuse(format!("{GUESSES} guesses did not find {secret}"));
}
