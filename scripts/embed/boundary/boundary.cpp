// Makes a testlib validator serve both as itself and as a generator of boundary inputs.
//
//   PROGRAM                   validates stdin: exits with 0, or with 1 and a reason on stderr
//   PROGRAM SEED max SHAPE    prints an input that passed the validator's own conditions
//   PROGRAM explain           prints what each read was taken for
//
// The seed is ignored. Stderr says how far the sizes got, and has the line `at the bounds` if they
// reached them. If there is no input of that shape, stdout is empty, stderr says why, and the exit
// code is still 0.
//
// A survey learns which reads are sizes, values, edges and so on (survey.h). The shape then gives
// each read a rule (shapes.h), and the validator runs with them in a child process (attempt.h,
// writer.h). When a condition fails, the search changes a rule and tries again (search.h).

#include "explain.h"
#include "reads.h"
#include "search.h"
#include "survey.h"

namespace boundary {

static void print_input(const Shape& shape) {
    Runner runner;
    const Trace usual = Survey(runner).run();
    if (!has_place_for(shape, usual)) {
        fputs("the format has no place for this shape\n", stderr);
        return;
    }
    const Plan first = first_plan(shape, usual);
    const std::optional<Found> found = Search(runner).run(shape, first);
    if (!found) {
        const char* condition = shared->trace.failed_source;
        fprintf(stderr, "no attempt passed the validator. The last failed at: %s\n",
                condition ? condition : "a crash, or a limit on time or size");
        return;
    }
    if (found->input.empty()) {
        fputs("the validator reads nothing\n", stderr);
        return;
    }
    fwrite(found->input.data(), 1, found->input.size(), stdout);
    print_outcome(first, found->plan, found->trace);
    if (is_at_bounds(shape, *found)) fputs("at the bounds\n", stderr);
}

static int generate(int argc, char* argv[]) {
    if (strcmp(argv[1], "explain") == 0) {
        Runner runner;
        print_layouts(Survey(runner).run());
        return fflush(stdout) == 0 ? 0 : BROKEN;
    }
    for (const Shape& shape : SHAPES) {
        if (argc == 4 && strcmp(argv[2], "max") == 0 && strcmp(argv[3], shape.name) == 0) {
            print_input(shape);
            if (fflush(stdout) == 0 && !ferror(stdout)) return 0;
            perror("stdout");
            return BROKEN;
        }
    }
    fputs("expected no argument, explain, or SEED max SHAPE, where SHAPE is one of:", stderr);
    for (const Shape& shape : SHAPES) fprintf(stderr, " %s", shape.name);
    fputs("\n", stderr);
    return BROKEN;
}

}  // namespace boundary

void registerValidation(int argc, char* argv[]) {
    if (argc < 2) {
        boundary::reader = new boundary::Reader;
        atexit([] { boundary::reader->ensure_closed(); });
        return;
    }
    try {
        // The validator's destructors must not run here, where they could print.
        _exit(boundary::generate(argc, argv));
    } catch (const boundary::ReturnToValidator&) {
    }
}
