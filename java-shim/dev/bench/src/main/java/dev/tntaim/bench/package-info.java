/** JMH benchmarks of what a server pays. {@code scripts/bench} runs them. */
@NullMarked
package dev.tntaim.bench;

import org.jspecify.annotations.NullMarked;
