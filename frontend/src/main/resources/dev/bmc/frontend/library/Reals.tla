---- MODULE Reals ----
EXTENDS Integers
LOCAL INSTANCE Unsupported
Real == Unsupported("real numbers are not supported")
a / b == Unsupported("real division is not supported; use \\div for integers")
Infinity == Unsupported("Infinity is not supported")
====
