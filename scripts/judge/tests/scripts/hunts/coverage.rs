//! What a pass says was checked, and what was not.

use super::*;

/// The lines after the one that says where to paste.
fn ending(sandbox: &Sandbox) -> Vec<String> {
    let ran = run(sandbox, PASTE).exits(0).prints(DOUBLES);
    ran.stderr
        .lines()
        .skip_while(|line| !line.starts_with("Open "))
        .skip(1)
        .map(String::from)
        .collect()
}

#[test]
fn it_counts_different_inputs_and_owns_up_to_small_ones() {
    let sandbox = doubling(&[("generator.cpp", "echo 5"), ("a.in", "20\n"), ("b.in", "1\n")]);
    assert_eq!(
        ending(&sandbox),
        [
            "Checked:     answers on 1 sample and 2 different inputs, against the archive's correct_a.cpp",
            "Not checked: speed: the largest input had 3 bytes. Run scripts/stress --init boj/1",
        ]
    );
    sandbox.remove(&format!("{FOLDER}/generator.cpp"));
    sandbox.write(&format!("{FOLDER}/singlegen.cpp"), "echo 1000");
    assert!(ending(&sandbox)[1].starts_with("Not checked: speed: the largest input had 5 bytes"));
    sandbox.remove(".archive");
    assert_eq!(
        ending(&sandbox),
        [
            "Checked:     answers on 1 sample",
            "Not checked: answers on other inputs. Write testcases/boj/1/brute.rs, or link the archive with scripts/import --archive DIR",
            "             speed: the largest input had 2 bytes. Run scripts/stress --init boj/1",
        ]
    );
    run(&sandbox, &["stress", "--init", "1"]).exits(0);
    run(&sandbox, PASTE)
        .exits(0)
        .says("gen.rs is still as scripts/stress --init wrote it, so it is not used");
}

#[test]
fn speed_counts_as_checked_only_if_a_generator_heeds_max() {
    let sandbox = doubling(&[]);
    sandbox.remove(".archive");
    sandbox.write_script("testcases/boj/1/gen", DIGITS);
    assert!(ending(&sandbox).last().unwrap().contains("speed: the largest input had 2 bytes"));

    sandbox.write_script("testcases/boj/1/gen", "[ \"$2\" = max ] && echo 2000000000 || echo 7");
    sandbox.write_script("testcases/boj/1/brute", "read n; while [ $n != 7 ]; do :; done; echo 14");
    let ran = run(&sandbox, PASTE).exits(0).says("1 sample and 1 different input, against brute\n");
    ran.says("speed on inputs of up to 11 bytes: at worst ")
        .says("Not checked: answers on 1 other input: the brute force testcases/boj/1/brute took over 2 s")
        .says("warning: boj/1 overflows on large input 1 from gen: attempt to multiply");
}
