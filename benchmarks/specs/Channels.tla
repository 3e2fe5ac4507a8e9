------------------------------- MODULE Channels -------------------------------
\* A Chandy-Lamport snapshot of N nodes that pass coins round a ring of FIFO
\* channels. Broken: coins that arrive between a node's own snapshot and the
\* marker are not recorded. The shortest violation takes N + 3 steps.
EXTENDS Integers, Sequences
CONSTANTS
    \* @type: Int;
    N,
    \* @type: Bool;
    Broken
VARIABLES
    \* @type: Int -> Set(Int);
    purse,
    \* @type: Int -> Seq(Int);
    inbox,
    \* @type: Int -> Str;
    phase,
    \* @type: Int -> Set(Int);
    recorded

Nodes == 1..N
Coins == 1..N
Marker == 0
After(n) == (n % N) + 1

Init ==
    /\ purse = [n \in Nodes |-> {n}] /\ inbox = [n \in Nodes |-> <<>>]
    /\ phase = [n \in Nodes |-> "running"] /\ recorded = [n \in Nodes |-> {}]

Pay(n, coin) ==
    /\ coin \in purse[n] /\ purse' = [purse EXCEPT ![n] = @ \ {coin}]
    /\ inbox' = [inbox EXCEPT ![After(n)] = Append(@, coin)] /\ UNCHANGED <<phase, recorded>>

Collect(n) ==
    /\ inbox[n] # <<>> /\ Head(inbox[n]) # Marker /\ inbox' = [inbox EXCEPT ![n] = Tail(@)]
    /\ purse' = [purse EXCEPT ![n] = @ \union {Head(inbox[n])}]
    /\ recorded' = IF phase[n] = "recording" /\ ~Broken
                   THEN [recorded EXCEPT ![n] = @ \union {Head(inbox[n])}]
                   ELSE recorded
    /\ UNCHANGED phase

Start(n) ==
    /\ phase[n] = "running" /\ phase' = [phase EXCEPT ![n] = "recording"]
    /\ recorded' = [recorded EXCEPT ![n] = purse[n]]
    /\ inbox' = [inbox EXCEPT ![After(n)] = Append(@, Marker)] /\ UNCHANGED purse

TakeMarker(n) ==
    /\ inbox[n] # <<>> /\ Head(inbox[n]) = Marker /\ phase' = [phase EXCEPT ![n] = "done"]
    /\ IF phase[n] = "running"
       THEN /\ recorded' = [recorded EXCEPT ![n] = purse[n]]
            /\ inbox' = [inbox EXCEPT ![n] = Tail(@), ![After(n)] = Append(@, Marker)]
       ELSE inbox' = [inbox EXCEPT ![n] = Tail(@)] /\ UNCHANGED recorded
    /\ UNCHANGED purse

Next == \E n \in Nodes : Collect(n) \/ Start(n) \/ TakeMarker(n) \/ \E coin \in Coins : Pay(n, coin)

Inv == (\A n \in Nodes : phase[n] = "done") => \A coin \in Coins : \E n \in Nodes : coin \in recorded[n]
===============================================================================
