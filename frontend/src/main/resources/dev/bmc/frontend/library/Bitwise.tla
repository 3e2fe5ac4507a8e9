---- MODULE Bitwise ----
\* Operators on the binary digits of natural numbers; undefined for a negative one.
LOCAL INSTANCE Naturals

\* Up to the highest 1 of x and y, each digit is table[1 + the number of 1s in that place].
RECURSIVE BitwiseDigits(_, _, _)
LOCAL BitwiseDigits(table, x, y) ==
  CASE x = 0 /\ y = 0 -> 0
    [] x >= 0 /\ y >= 0 -> table[(x % 2) + (y % 2) + 1] + 2 * BitwiseDigits(table, x \div 2, y \div 2)

x & y == BitwiseDigits(<<0, 0, 1>>, x, y)
x | y == BitwiseDigits(<<0, 1, 1>>, x, y)
x ^^ y == BitwiseDigits(<<0, 1, 0>>, x, y)
Not(x) == BitwiseDigits(<<1, 0, 0>>, x, 0)
shiftR(x, places) == x \div 2 ^ places
====
