package net.minecraft.commands;

public class Commands {
  public enum CommandSelection {}
}
