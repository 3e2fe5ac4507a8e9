------------------------------- MODULE Decoder --------------------------------
\* Decodes records of a length byte, that many bytes of body, and a checksum
\* byte, from any input at all. No invariant is needed: to read past the end of
\* the input is an evaluation error, as it would be a panic in the real code.
EXTENDS Naturals, Sequences
CONSTANTS MaxLen, MaxByte, CountChecksum
VARIABLES input, at, left, sum, phase

Init ==
    /\ \E n \in 0..MaxLen : input \in [1..n -> 0..MaxByte]
    /\ at = 1 /\ left = 0 /\ sum = 0 /\ phase = "length"

Stop(verdict) == phase' = verdict /\ UNCHANGED <<input, at, left, sum>>
Fits(length) == at + length + (IF CountChecksum THEN 1 ELSE 0) <= Len(input)

ReadLength ==
    /\ phase = "length"
    /\ IF at > Len(input) THEN Stop("accepted")
       ELSE IF ~Fits(input[at]) THEN Stop("rejected")
       ELSE left' = input[at] /\ sum' = 0 /\ at' = at + 1 /\ phase' = "body" /\ UNCHANGED input

ReadBody ==
    /\ phase = "body" /\ left > 0
    /\ sum' = (sum + input[at]) % (MaxByte + 1) /\ left' = left - 1 /\ at' = at + 1
    /\ UNCHANGED <<input, phase>>

ReadChecksum ==
    /\ phase = "body" /\ left = 0 /\ at' = at + 1
    /\ phase' = IF input[at] = sum THEN "length" ELSE "rejected"
    /\ UNCHANGED <<input, left, sum>>

Finished == phase \in {"accepted", "rejected"} /\ Stop(phase)

Next == ReadLength \/ ReadBody \/ ReadChecksum \/ Finished
===============================================================================
