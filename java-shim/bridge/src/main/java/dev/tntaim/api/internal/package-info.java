/** How the API is provided. Other plugins must not use this package. */
@NullMarked
package dev.tntaim.api.internal;

import org.jspecify.annotations.NullMarked;
