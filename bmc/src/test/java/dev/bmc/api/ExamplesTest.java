package dev.bmc.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The examples, the Atomics module and the benchmark specs, in both engines. */
class ExamplesTest {
  private static final List<Engine> ENGINES = List.of(Engine.EXPLICIT, Engine.SYMBOLIC);

  private static Request.Builder example(String spec, String config) {
    return Request.of(Path.of("../examples", spec + ".tla"))
        .config(Path.of("../examples", config + ".cfg"));
  }

  private static void assertVerdict(Request.Builder request, int length, Verdict verdict) {
    for (Engine engine : ENGINES) {
      assertVerdict(request, engine, length, verdict);
    }
  }

  private static void assertVerdict(
      Request.Builder request, Engine engine, int length, Verdict verdict) {
    Result result = Bmc.check(request.engine(engine).length(length).build());
    assertThat(result.verdict()).as("%s: %s", engine, result.message()).isEqualTo(verdict);
  }

  @ParameterizedTest
  @CsvSource({
    "Lease,        INVARIANT,        7",
    "Publish,      INVARIANT,        5",
    "BoundedQueue, DEADLOCK,         9",
    "WriteOrder,   INVARIANT,        5",
    "Compaction,   INVARIANT,        6",
    "Decoder,      EVALUATION_ERROR, 2",
  })
  void theFixRemovesTheBug(String spec, Verdict verdict, int length) {
    assertVerdict(example(spec, spec), length, verdict);
    assertVerdict(example(spec, spec), length - 1, Verdict.OK);
    assertVerdict(example(spec, spec + "Fixed"), length, Verdict.OK);
  }

  @ParameterizedTest
  @CsvSource({
    "release, relaxed, INVARIANT",
    "relaxed, acquire, INVARIANT",
    "acquire, acquire, ASSERTION"
  })
  void publishingNeedsBothOrderings(String store, String load, Verdict verdict) {
    Request.Builder request =
        example("Publish", "Publish")
            .constant("FlagStore", quoted(store))
            .constant("FlagLoad", quoted(load));
    assertVerdict(request, 5, verdict);
  }

  @ParameterizedTest
  @CsvSource({"WriteOrderCircular, PROPERTY", "WriteOrderFixed, OK"})
  void writesPersistUnlessTheyWaitInACircle(String config, Verdict verdict) {
    assertVerdict(example("WriteOrder", config), 4, verdict);
  }

  /** A violated invariant means that the weak outcome is allowed. */
  @ParameterizedTest
  @CsvSource({
    "message passing,  4, INVARIANT, OK,        OK",
    "causality,        5, INVARIANT, OK,        OK",
    "release sequence, 5, INVARIANT, OK,        OK",
    "store buffering,  4, INVARIANT, INVARIANT, OK",
    "IRIW,             6, INVARIANT, INVARIANT, OK",
    "2+2W,             4, INVARIANT, INVARIANT, OK",
    "coherence,        4, OK,        OK,        OK",
    "lost increment,   2, OK,        OK,        OK",
    "double claim,     2, OK,        OK,        OK",
  })
  void litmus(String shape, int length, Verdict relaxed, Verdict releaseAcquire, Verdict seqCst) {
    assertVerdict(litmusTest(shape, "relaxed", "relaxed"), length, relaxed);
    assertVerdict(litmusTest(shape, "release", "acquire"), length, releaseAcquire);
    assertVerdict(litmusTest(shape, "seq_cst", "seq_cst"), length, seqCst);
  }

  private static Request.Builder litmusTest(String shape, String store, String load) {
    return example("Litmus", "Litmus")
        .constant("Shape", quoted(shape))
        .constant("StoreOrder", quoted(store))
        .constant("LoadOrder", quoted(load));
  }

  private static String quoted(String text) {
    return '"' + text + '"';
  }

  @ParameterizedTest
  @CsvSource({"Consensus, 2, 10", "Commit, 3, 5", "Mutex, 2, 6", "Channels, 2, 5", "Ledger, 3, 6"})
  void benchmarkBugsAreAsDeepAsStated(String spec, String size, int depth) {
    // The amounts of Ledger cannot be enumerated.
    for (Engine engine : spec.equals("Ledger") ? List.of(Engine.SYMBOLIC) : ENGINES) {
      assertVerdict(benchmark(spec, size, "TRUE"), engine, depth, Verdict.INVARIANT);
      assertVerdict(benchmark(spec, size, "TRUE"), engine, depth - 1, Verdict.OK);
      assertVerdict(benchmark(spec, size, "FALSE"), engine, depth, Verdict.OK);
    }
  }

  private static Request.Builder benchmark(String spec, String size, String broken) {
    return Request.of(Path.of("../benchmarks/specs", spec + ".tla"))
        .constant("N", size)
        .constant("Broken", broken)
        .invariants("Inv")
        .noDeadlock(true);
  }
}
