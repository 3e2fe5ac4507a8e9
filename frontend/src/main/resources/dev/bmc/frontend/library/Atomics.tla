------------------------------- MODULE Atomics -------------------------------
\* Shared memory with the orderings of C++ and Rust atomics: "relaxed",
\* "acquire", "release", "acq_rel" and "seq_cst". A memory is a value, and each
\* operation gives the set of its possible outcomes:
\*
\*     mem' \in AtomicStore(mem, t, "flag", 1, "release")
\*     \E r \in AtomicLoad(mem, t, "flag", "acquire") : mem' = r.mem /\ got' = r.value
\*
\* A memory keeps every write to each location, in modification order. A view
\* gives a position in that order for each location. A thread cannot go back
\* behind its own view, nor a "seq_cst" access behind the shared view `sc`. A
\* releasing write carries its thread's view, and an acquiring read takes it on.
\*
\* Not modelled: load buffering (reading a write that has not run yet), fences,
\* consume, spurious failure of compare-and-exchange, and non-atomic data races.
LOCAL INSTANCE Naturals
LOCAL INSTANCE Sequences
LOCAL INSTANCE TLC

LOCAL Later(i, j) == IF i < j THEN j ELSE i
LOCAL Join(a, b) == [loc \in DOMAIN a |-> Later(a[loc], b[loc])]
LOCAL Start(locations) == [loc \in locations |-> 1]
LOCAL Acquires(order) == order \in {"acquire", "acq_rel", "seq_cst"}
LOCAL Releases(order) == order \in {"release", "acq_rel", "seq_cst"}

\* The positions of the writes that an access may read, or come straight after.
LOCAL Visible(mem, t, loc, order, allowed) ==
    LET own == mem.seen[t][loc]
        oldest == IF order = "seq_cst" THEN Later(own, mem.sc[loc]) ELSE own
    IN IF Assert(order \in allowed, "This atomic operation has no such ordering.")
       THEN oldest..Len(mem.writes[loc])
       ELSE {}

\* Nothing may come between a read-modify-write and the write that it read.
LOCAL RoomAfter(mem, loc, i) ==
    IF i < Len(mem.writes[loc]) THEN ~mem.writes[loc][i + 1].modifies ELSE TRUE

LOCAL ReadAt(mem, t, loc, i, order) ==
    LET own == [mem.seen[t] EXCEPT ![loc] = i]
    IN [mem EXCEPT !.seen[t] = IF Acquires(order) THEN Join(own, mem.writes[loc][i].view) ELSE own,
                   !.sc[loc] = IF order = "seq_cst" THEN i ELSE @]

\* A read-modify-write passes on the view of the write that it read: a release sequence.
LOCAL WriteAfter(mem, t, loc, i, value, order, modifies) ==
    LET Shift(view) == [view EXCEPT ![loc] = IF @ > i THEN @ + 1 ELSE @]
        Shifted(l) == [k \in 1..Len(mem.writes[l]) |-> [mem.writes[l][k] EXCEPT !.view = Shift(@)]]
        own == [mem.seen[t] EXCEPT ![loc] = i + 1]
        passed == IF modifies THEN mem.writes[loc][i].view ELSE Start(DOMAIN own)
        write == [value |-> value, modifies |-> modifies,
                  view |-> IF Releases(order) THEN Join(own, passed) ELSE passed]
        Insert(old) == Append(SubSeq(old, 1, i), write) \o SubSeq(old, i + 1, Len(old))
    IN [writes |-> [l \in DOMAIN own |-> IF l = loc THEN Insert(Shifted(l)) ELSE Shifted(l)],
        seen |-> [u \in DOMAIN mem.seen |-> IF u = t THEN own ELSE Shift(mem.seen[u])],
        sc |-> IF order = "seq_cst" THEN [mem.sc EXCEPT ![loc] = i + 1] ELSE Shift(mem.sc)]

\* The memory of a set of threads, where `initial` maps each location to its first value.
AtomicMemory(threads, initial) ==
    LET start == Start(DOMAIN initial)
    IN [writes |-> [loc \in DOMAIN initial |->
                        <<[value |-> initial[loc], modifies |-> FALSE, view |-> start]>>],
        seen |-> [t \in threads |-> start],
        sc |-> start]

\* A set of records: the `value` that thread t reads, and the `mem` afterwards.
AtomicLoad(mem, t, loc, order) ==
    {[value |-> mem.writes[loc][i].value, mem |-> ReadAt(mem, t, loc, i, order)] :
        i \in Visible(mem, t, loc, order, {"relaxed", "acquire", "seq_cst"})}

\* A set of memories: the write need not be last in modification order.
AtomicStore(mem, t, loc, value, order) ==
    {WriteAfter(mem, t, loc, i, value, order, FALSE) :
        i \in {j \in Visible(mem, t, loc, order, {"relaxed", "release", "seq_cst"}) :
                  RoomAfter(mem, loc, j)}}

\* Replaces the old value by New(old) in one step. A set of records: the old `value`, and `mem`.
AtomicUpdate(mem, t, loc, New(_), order) ==
    LET Old(i) == mem.writes[loc][i].value
        visible == Visible(mem, t, loc, order, {"relaxed", "acquire", "release", "acq_rel", "seq_cst"})
    IN {[value |-> Old(i),
         mem |-> WriteAfter(ReadAt(mem, t, loc, i, order), t, loc, i, New(Old(i)), order, TRUE)] :
            i \in {j \in visible : RoomAfter(mem, loc, j)}}

\* As AtomicUpdate when the old `value` is the expected one; otherwise a load, ordered by `failure`.
AtomicCompareExchange(mem, t, loc, expected, new, success, failure) ==
    {r \in AtomicUpdate(mem, t, loc, LAMBDA old : new, success) : r.value = expected}
        \union {r \in AtomicLoad(mem, t, loc, failure) : r.value # expected}

\* The last value in modification order: what is left when all threads have been joined.
AtomicFinal(mem, loc) == mem.writes[loc][Len(mem.writes[loc])].value
==============================================================================
