---- MODULE UndirectedGraphs ----
\* An undirected graph is a record of a set "node" and a set "edge" of sets of one or two nodes.
LOCAL INSTANCE Naturals
LOCAL INSTANCE FiniteSets
LOCAL INSTANCE Apalache
LOCAL Directed == INSTANCE Graphs

IsUndirectedGraph(G) ==
  DOMAIN G = {"node", "edge"} /\ \A e \in G.edge : e \subseteq G.node /\ Cardinality(e) \in 1..2
IsLoopFreeUndirectedGraph(G) == IsUndirectedGraph(G) /\ \A e \in G.edge : Cardinality(e) = 2
UndirectedSubgraph(G) ==
  UNION {[node : {N}, edge : SUBSET {e \in G.edge : e \subseteq N}] : N \in SUBSET G.node}

LOCAL BothWays(G) == [node |-> G.node, edge |-> {p \in G.node \X G.node : {p[1], p[2]} \in G.edge}]
Path(G) == Directed!Path(BothWays(G))
SimplePath(G) == Directed!SimplePath(BothWays(G))

ConnectedComponents(G) ==
  LET Join(parts, e) ==
        LET touched == {part \in parts : part \cap e # {}} IN (parts \ touched) \cup {UNION touched}
  IN ApaFoldSet(Join, {{n} : n \in G.node}, G.edge)
AreConnectedIn(m, n, G) == \E part \in ConnectedComponents(G) : {m, n} \subseteq part
IsStronglyConnected(G) == ConnectedComponents(G) = {G.node}
====
