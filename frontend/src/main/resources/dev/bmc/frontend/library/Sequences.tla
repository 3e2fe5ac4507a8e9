---- MODULE Sequences ----
\* Built in: the bodies are placeholders.
Seq(S) == {}
Len(s) == 0
s \o t == s
Append(s, e) == s
Head(s) == s
Tail(s) == s
SubSeq(s, m, n) == s
SelectSeq(s, Test(_)) == s
====
