// The command line's tests of importing use the same samples.
#include "io/samples.cpp"  // NOLINT(bugprone-suspicious-include)
