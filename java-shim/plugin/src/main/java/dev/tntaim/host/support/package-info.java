/** What the adapters share, so that each of them only translates. */
package dev.tntaim.host.support;
