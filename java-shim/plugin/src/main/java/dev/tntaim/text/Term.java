package dev.tntaim.text;

/**
 * A word of the game's, such as an item or a direction. One that we cannot translate is shown as
 * the game spells it.
 *
 * @param id such as "water_bucket"
 */
public record Term(String id) {}
