// The compiler is told to include `function.hpp` and the solution's file first, with any `main` renamed.
#undef main
// Solutions define this as a macro, for width.
#undef int

int main() { return function_launcher::run(solution); }
