---- MODULE RealTime ----
\* A model replaces Real by a finite set in its cfg.
EXTENDS Reals
VARIABLE now

\* A step of A happens no sooner than low, and no later than high, after it became enabled.
RTBound(A, v, low, high) ==
  \EE waited :
    /\ waited = 0
    /\ [][waited' = IF ~<<A>>_v /\ (ENABLED <<A>>_v)' THEN waited + (now' - now) ELSE 0]_<<waited, v, now>>
    /\ [][A => low <= waited]_v
    /\ [](waited <= high)

\* Time moves forward, without bound, in steps that leave v alone.
RTnow(v) ==
  LET Tick == now' \in Real /\ now' > now /\ UNCHANGED v
  IN now \in Real /\ [][Tick]_now /\ \A time \in Real : WF_now(Tick /\ now' > time)
====
