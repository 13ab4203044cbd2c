//! Prints the right answer by the plainest method, however slow.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).expect("the input is not text");
    let words: Vec<&str> = input.split_whitespace().collect();
    todo!("write the brute force for these {} words", words.len());
}
