---- MODULE Sampler ----
\* Means nothing: it uses many features, so that a run of it loads the classes for them.
EXTENDS Integers, Sequences, FiniteSets, TLC, Apalache
CONSTANT
  \* @type: Set(NODE);
  Nodes
\* @typeAlias: message = { kind: Str, from: NODE, round: Int };
VARIABLES
  \* @type: NODE -> Int;
  round,
  \* @type: Set($message);
  sent,
  \* @type: Seq(<<NODE, Int>>);
  log,
  \* @type: NODE -> Set(NODE);
  heard
vars == <<round, sent, log, heard>>
ASSUME Nodes # {}
CInit == Nodes = {"a_OF_NODE", "b_OF_NODE"}
Swaps == Permutations(Nodes)

Quorums == {q \in SUBSET Nodes : 2 * Cardinality(q) > Cardinality(Nodes)}
Max(s) == CHOOSE x \in s : \A y \in s : y <= x
Total == LET Add(sum, n) == sum + round[n] IN ApaFoldSet(Add, 0, Nodes)

Init ==
  /\ round \in [Nodes -> 0..1]
  /\ sent = {}
  /\ log = <<>>
  /\ heard = [n \in Nodes |-> {}]
Send(n) ==
  /\ round[n] < 2
  /\ round' = [round EXCEPT ![n] = @ + 1]
  /\ sent' = sent \cup {[kind |-> CASE round[n] = 0 -> "ask" [] OTHER -> "tell", from |-> n, round |-> round[n]]}
  /\ UNCHANGED <<log, heard>>
Hear(n) ==
  \E m \in sent :
    /\ heard' = [heard EXCEPT ![n] = (@ \ {n}) \cup {m.from}]
    /\ log' = IF Len(log) < 1 THEN Append(log, <<n, m.round % 2>>) ELSE Tail(log) \o <<Head(log)>>
    /\ UNCHANGED <<round, sent>>
Forget(n) ==
  /\ \E q \in Quorums : q \subseteq heard[n]
  /\ \E s \in SUBSET Nodes : heard' = [heard EXCEPT ![n] = @ \cap s]
  /\ UNCHANGED <<round, sent, log>>
Next == \E n \in Nodes : Send(n) \/ Hear(n) \/ Forget(n)
Spec == Init /\ [][Next]_vars /\ \A n \in Nodes : WF_vars(Send(n))

Safe ==
  /\ round \in [Nodes -> Nat] /\ heard \in [Nodes -> SUBSET Nodes]
  /\ sent \subseteq [kind : {"ask", "tell"}, from : Nodes, round : 0..2]
  /\ \A i \in DOMAIN log : log[i] \in Nodes \X Int
  /\ Max({round[n] : n \in Nodes}) <= Total
  /\ UNION {heard[n] : n \in Nodes} # {} => sent # {}
Grows == sent \subseteq sent'
Small == Cardinality(sent) < 3
Live == (sent = {}) ~> (Total > 0)
====
