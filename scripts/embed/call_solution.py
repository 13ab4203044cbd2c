"""python3 call_solution.py BRUTE < CASE

Runs a brute force that may hold only `solution`, as an answer on Programmers does: calls that with
the case's JSON values, and prints the result. A file that reads stdin by itself is only run.
"""

import contextlib
import io
import json
import os
import runpy
import sys


def main() -> None:
    sys.setrecursionlimit(1_000_000)
    printed = io.StringIO()
    with contextlib.redirect_stdout(printed), contextlib.suppress(SystemExit):
        names = runpy.run_path(sys.argv[1], run_name="__main__")
        # Stdin is a regular file, so its position tells whether it has been read.
        if "solution" in names and os.lseek(0, 0, os.SEEK_CUR) == 0:
            arguments = [json.loads(line) for line in sys.stdin.buffer if line.strip()]
            result = names["solution"](*arguments)
            printed = io.StringIO(json.dumps(result, ensure_ascii=False) + "\n")
    sys.stdout.buffer.write(printed.getvalue().encode())


main()
