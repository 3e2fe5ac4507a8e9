package dev.bmc.smt.interpret;

/**
 * One way to satisfy an action: when it applies, what it assigns, and the choices that led to it.
 */
public record Branch(int guard, Frame frame, Route route) {}
