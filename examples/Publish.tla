------------------------------- MODULE Publish -------------------------------
\* A writer fills in a payload and raises a flag. A reader that sees the flag
\* must see the payload, and only the flag's orderings make it so.
EXTENDS Naturals, Atomics
CONSTANTS FlagStore, FlagLoad

(* --algorithm Publish
variables
    mem = AtomicMemory({"writer", "reader"}, [loc \in {"payload", "flag"} |-> 0]),
    flag = 0,
    payload = 0;

process Writer = "writer"
begin
    Fill:
        with after \in AtomicStore(mem, "writer", "payload", 42, "relaxed") do
            mem := after;
        end with;
    Raise:
        with after \in AtomicStore(mem, "writer", "flag", 1, FlagStore) do
            mem := after;
        end with;
end process;

process Reader = "reader"
begin
    Poll:
        while flag = 0 do
            with r \in AtomicLoad(mem, "reader", "flag", FlagLoad) do
                mem := r.mem;
                flag := r.value;
            end with;
        end while;
    Use:
        with r \in AtomicLoad(mem, "reader", "payload", "relaxed") do
            mem := r.mem;
            payload := r.value;
        end with;
end process;
end algorithm; *)

NeverStale == pc["reader"] = "Done" => payload = 42
==============================================================================
