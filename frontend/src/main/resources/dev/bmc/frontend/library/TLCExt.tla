---- MODULE TLCExt ----
LOCAL INSTANCE TLC
LOCAL INSTANCE Unsupported

AssertEq(a, b) == a = b \/ Print(<<a, b>>, FALSE)
TLCNoOp(value) == value
TLCCache(expression, closure) == expression

AssertError(message, expression) == Unsupported("AssertError is not supported")
TLCGetOrDefault(key, default) == Unsupported("TLCGetOrDefault is not supported")
TLCGetAndSet(key, Op(_, _), value, default) == Unsupported("TLCGetAndSet is not supported")
Trace == Unsupported("Trace is not supported; use a trace invariant")
CounterExample == Unsupported("CounterExample is not supported; use --json")
ToTrace(counterexample) == Unsupported("ToTrace is not supported; use --json")
TLCModelValue(name) == Unsupported("TLCModelValue is not supported; name the value in the cfg")
TLCDefer(expression) == Unsupported("TLCDefer is not supported")
PickSuccessor(condition) == Unsupported("PickSuccessor is not supported: a run is not interactive")
TLCFP(value) == Unsupported("TLCFP is not supported: states have no fingerprints")
TLCEvalDefinition(name) == Unsupported("TLCEvalDefinition is not supported")
====
