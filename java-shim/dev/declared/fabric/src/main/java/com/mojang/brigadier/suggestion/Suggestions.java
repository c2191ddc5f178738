package com.mojang.brigadier.suggestion;

public class Suggestions {}
