package com.destroystokyo.paper.event.server;

public class ServerTickEndEvent {}
