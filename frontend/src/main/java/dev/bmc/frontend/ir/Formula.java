package dev.bmc.frontend.ir;

/** An expression without free locals, under the name by which the user knows it. */
public record Formula(String name, Expr expr) {}
