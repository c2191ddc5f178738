package dev.tntaim.api;

import java.util.Map;

/**
 * A warning, an error or a reason.
 *
 * @param code stable, such as "too_far"
 * @param message in English: the cause, then the remedy
 * @param args the named values that the message mentions
 */
public record Notice(String code, String message, Map<String, String> args) {}
