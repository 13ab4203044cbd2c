"""python3 function.py FILE < CASE

Calls the `solution` in FILE with the case's JSON values, as Programmers does, and prints the result.
"""

import json
import os
import runpy
import sys


def main() -> None:
    sys.setrecursionlimit(1_000_000)
    # Python 3.11 refuses to print a number of over 4,300 digits.
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    arguments = [json.loads(line) for line in sys.stdin.buffer if line.strip()]
    # Whatever the file itself prints, by any route, is no part of its answer.
    answer = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    sys.path[0] = os.path.dirname(sys.argv[1])
    result = runpy.run_path(sys.argv[1])["solution"](*arguments)
    with answer:
        answer.write(json.dumps(result, ensure_ascii=False, default=list).encode() + b"\n")


main()
