//! Returns the right answer by the plainest method, however slow. The harness adds `main`.

fn solution(n: i64) -> i64 {
    todo!("write the brute force for {n:?}")
}
