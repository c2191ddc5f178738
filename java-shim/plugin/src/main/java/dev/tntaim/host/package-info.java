/**
 * What a server gives the plugin ({@link dev.tntaim.host.Host}), and what it calls in return
 * ({@link dev.tntaim.host.HostedPlugin}). Nothing here assumes a main thread, because Folia has
 * none.
 */
package dev.tntaim.host;
