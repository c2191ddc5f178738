package dev.tntaim.engine;

import java.util.Map;

/**
 * A warning, an error or a reason.
 *
 * @param code stable and snake_case, so that it can be translated
 * @param message in English: the cause, then the remedy
 * @param args the named values that the message mentions
 */
public record Diagnostic(String code, String message, Map<String, String> args) {}
