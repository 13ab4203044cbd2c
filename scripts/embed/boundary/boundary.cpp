// Turns a testlib validator into a generator of boundary inputs.
//
//   PROGRAM          lists the shapes, in the order to try them
//   PROGRAM SHAPE    prints an input that passed the validator's own conditions
//
// Exits with 0 if the sizes are at their largest, with 10 if they had to be reduced, and with
// anything else if there is no input of that shape.
//
// A survey learns which reads are sizes, values, edges and so on (survey.h). The shape then gives
// each read a rule (shapes.h), and the validator runs with them in a child process (attempt.h,
// writer.h). When a condition fails, the search changes a rule and tries again (search.h).

#include "reads.h"
#include "search.h"
#include "survey.h"

namespace boundary {

enum ExitCode { LARGEST = 0, NO_INPUT = 1, BAD_USAGE = 2, REDUCED = 10 };

static ExitCode print_input(const Shape& shape) {
    Runner runner;
    const Trace usual = Survey(runner).run();
    const auto counts_cases = [](const Layout& layout) { return layout.role == Role::CaseCount; };
    const bool has_cases = std::any_of(layouts.begin(), layouts.end(), counts_cases);
    if (shape.extent == Extent::ManyCases && !has_cases) {
        fputs("the input has no test cases with sizes of their own\n", stderr);
        return NO_INPUT;
    }
    const std::optional<Found> found = Search(runner).run(shape, first_plan(shape, usual));
    if (!found) {
        const char* condition = shared->trace.failed_source;
        fprintf(stderr, "no attempt passed the validator. The last failed at: %s\n",
                condition ? condition : "a crash, or a limit on time or size");
        return NO_INPUT;
    }
    const std::string& input = found->input;
    if (fwrite(input.data(), 1, input.size(), stdout) != input.size()) return NO_INPUT;
    return is_reduced(shape, *found) ? REDUCED : LARGEST;
}

static ExitCode run(int argc, char* argv[]) {
    if (argc < 2) {
        for (const Shape& shape : SHAPES) puts(shape.name);
        return LARGEST;
    }
    for (const Shape& shape : SHAPES) {
        if (strcmp(shape.name, argv[1]) == 0) return print_input(shape);
    }
    fprintf(stderr, "no shape is called %s. Run this with no argument to list them\n", argv[1]);
    return BAD_USAGE;
}

}  // namespace boundary

void registerValidation(int argc, char* argv[]) {
    try {
        const int code = boundary::run(argc, argv);
        // The validator's destructors must not run here, where they could print.
        _exit(fflush(stdout) == 0 ? code : boundary::NO_INPUT);
    } catch (const boundary::ReturnToValidator&) {
    }
}
