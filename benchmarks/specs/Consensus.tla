------------------------------ MODULE Consensus -------------------------------
\* Paxos with N acceptors and three leaders, each with one ballot, that poll the
\* acceptors one at a time. Broken: an acceptor votes in a ballot below the one
\* it has promised. With quorums of Q, the shortest violation takes 4Q + 2 steps.
EXTENDS Integers, FiniteSets
CONSTANTS
    \* @type: Int;
    N,
    \* @type: Bool;
    Broken
VARIABLES
    \* @type: Int -> { promised: Int, ballot: Int, value: Int };
    acceptor,
    \* @type: Int -> { heard: Set(Int), highest: Int, value: Int, proposed: Bool };
    leader,
    \* @type: Int -> Set(Int);
    votes

Acceptors == 1..N
Ballots == 1..3
\* @type: Set(Int) => Bool;
Quorum(members) == 2 * Cardinality(members) > N

Init ==
    /\ acceptor = [a \in Acceptors |-> [promised |-> 0, ballot |-> 0, value |-> 0]]
    /\ leader = [b \in Ballots |-> [heard |-> {}, highest |-> 0, value |-> b, proposed |-> FALSE]]
    /\ votes = [b \in Ballots |-> {}]

Promise(a, b) ==
    /\ ~leader[b].proposed /\ acceptor[a].promised < b
    /\ acceptor' = [acceptor EXCEPT ![a].promised = b]
    /\ leader' = IF acceptor[a].ballot > leader[b].highest
                 THEN [leader EXCEPT ![b].heard = @ \union {a},
                                     ![b].highest = acceptor[a].ballot,
                                     ![b].value = acceptor[a].value]
                 ELSE [leader EXCEPT ![b].heard = @ \union {a}]
    /\ UNCHANGED votes

Propose(b) ==
    /\ ~leader[b].proposed /\ Quorum(leader[b].heard)
    /\ leader' = [leader EXCEPT ![b].proposed = TRUE] /\ UNCHANGED <<acceptor, votes>>

Vote(a, b) ==
    /\ leader[b].proposed /\ a \notin votes[b] /\ (~Broken => acceptor[a].promised <= b)
    /\ acceptor' = [acceptor EXCEPT ![a] = [promised |-> b, ballot |-> b, value |-> leader[b].value]]
    /\ votes' = [votes EXCEPT ![b] = @ \union {a}] /\ UNCHANGED leader

Next == \E b \in Ballots : Propose(b) \/ \E a \in Acceptors : Promise(a, b) \/ Vote(a, b)

Inv == \A b, c \in Ballots :
    Quorum(votes[b]) /\ Quorum(votes[c]) => leader[b].value = leader[c].value
===============================================================================
