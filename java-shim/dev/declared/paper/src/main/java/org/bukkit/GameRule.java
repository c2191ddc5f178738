package org.bukkit;

public class GameRule<T> {}
