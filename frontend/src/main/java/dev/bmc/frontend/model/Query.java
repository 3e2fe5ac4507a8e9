package dev.bmc.frontend.model;

import dev.bmc.frontend.ir.Formula;

/** An expression from outside the spec, and the model that gives its names their meaning. */
public record Query(Model model, Formula formula) {}
