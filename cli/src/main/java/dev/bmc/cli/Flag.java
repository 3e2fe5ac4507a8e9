package dev.bmc.cli;

import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** An option or a positional parameter. Values stay text until {@link Arguments} reads them. */
record Flag(Kind kind, String name, String label, String description) {
  enum Kind {
    POSITIONAL,
    SWITCH,
    SINGLE,
    REPEATED
  }

  static Flag positional(String label, String description) {
    return new Flag(Kind.POSITIONAL, label, label, description);
  }

  static Flag toggle(String name, String description) {
    return new Flag(Kind.SWITCH, name, "", description);
  }

  static Flag single(String name, String label, String description) {
    return new Flag(Kind.SINGLE, name, label, description);
  }

  static Flag repeated(String name, String label, String description) {
    return new Flag(Kind.REPEATED, name, label, description);
  }

  void addTo(CommandSpec spec) {
    if (kind == Kind.POSITIONAL) {
      spec.addPositional(
          PositionalParamSpec.builder()
              .index(Integer.toString(spec.positionalParameters().size()))
              .arity("1")
              .required(true)
              .type(String.class)
              .paramLabel(label)
              .description(description)
              .build());
      return;
    }
    OptionSpec.Builder option = OptionSpec.builder(name).description(description);
    if (kind == Kind.SINGLE) {
      option.paramLabel(label).type(String.class);
    } else if (kind == Kind.REPEATED) {
      option.paramLabel(label).type(List.class).auxiliaryTypes(String.class);
    }
    spec.addOption(option.build());
  }
}
