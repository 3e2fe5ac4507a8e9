---- MODULE Graphs ----
\* A directed graph is a record of a set "node" and a set "edge" of pairs of nodes.
LOCAL INSTANCE Naturals
LOCAL INSTANCE Sequences
LOCAL INSTANCE Apalache

IsDirectedGraph(G) == DOMAIN G = {"node", "edge"} /\ G.edge \subseteq G.node \X G.node
Transpose(G) == [node |-> G.node, edge |-> {<<to, from>> : <<from, to>> \in G.edge}]
IsUndirectedGraph(G) == IsDirectedGraph(G) /\ Transpose(G).edge = G.edge
DirectedSubgraph(G) ==
  UNION {[node : {N}, edge : SUBSET (G.edge \cap (N \X N))] : N \in SUBSET G.node}
UndirectedSubgraph(G) == {H \in DirectedSubgraph(G) : Transpose(H).edge = H.edge}

\* Infinite: for tests of membership only.
Path(G) == {p \in Seq(G.node) : Len(p) > 0 /\ \A i \in 2..Len(p) : <<p[i - 1], p[i]>> \in G.edge}
SimplePath(G) ==
  LET Onward(p) == {n \in G.node : <<p[Len(p)], n>> \in G.edge /\ \A i \in DOMAIN p : p[i] # n}
      Extend(paths, unused) == paths \cup UNION {{Append(p, n) : n \in Onward(p)} : p \in paths}
  IN ApaFoldSet(Extend, {<<n>> : n \in G.node}, G.node)

LOCAL Reachable(start, G) ==
  LET Step(seen, unused) == seen \cup {e[2] : e \in {d \in G.edge : d[1] \in seen /\ d[2] \in G.node}}
  IN ApaFoldSet(Step, {start} \cap G.node, G.node)
AreConnectedIn(m, n, G) == n \in Reachable(m, G)
ConnectionsIn(G) ==
  LET from == [m \in G.node |-> Reachable(m, G)] IN [m, n \in G.node |-> n \in from[m]]
IsStronglyConnected(G) == \A n \in G.node : Reachable(n, G) = G.node

\* Edges point from a child to its parent.
IsTreeWithRoot(G, root) ==
  /\ IsDirectedGraph(G)
  /\ \A d, e \in G.edge : d[1] # root /\ (d[1] = e[1] => d[2] = e[2])
  /\ Reachable(root, Transpose(G)) = G.node
====
