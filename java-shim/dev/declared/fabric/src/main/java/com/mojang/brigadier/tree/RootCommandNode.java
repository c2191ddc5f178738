package com.mojang.brigadier.tree;

public class RootCommandNode<S> extends CommandNode<S> {}
