package dev.bmc.smt.value;

/** A function, record, tuple or sequence with a finite domain. Equal keys have equal values. */
public final class Fun implements Sym {
  final Members domain;
  final Sym[] values;

  Fun(Members domain, Sym[] values) {
    this.domain = domain;
    this.values = values;
  }

  public Members domain() {
    return domain;
  }

  public Sym value(int index) {
    return values[index];
  }
}
