// Expressions are copied, not understood: only the symbols that delimit them or give a name its
// role have a token of their own.
lexer grammar PlusCalLexer;

ALGORITHM : 'algorithm' ;
ASSERT : 'assert' ;
AWAIT : 'await' | 'when' ;
BEGIN : 'begin' ;
CALL : 'call' ;
DEFINE : 'define' ;
DO : 'do' ;
EITHER : 'either' ;
ELSE : 'else' ;
ELSIF : 'elsif' ;
END : 'end' ;
FAIR : 'fair' ;
GOTO : 'goto' ;
IF : 'if' ;
MACRO : 'macro' ;
OR : 'or' ;
PRINT : 'print' ;
PROCEDURE : 'procedure' ;
PROCESS : 'process' ;
RETURN : 'return' ;
SKIP_ : 'skip' ;
THEN : 'then' ;
VARIABLES : 'variable' 's'? ;
WHILE : 'while' ;
WITH : 'with' ;

BINDER : '\\A' | '\\E' | '\\forall' | '\\exists' | '∀' | '∃' | 'CHOOSE' | 'LAMBDA' ;
NUMBER : [0-9]+ ;
NAME : [a-zA-Z0-9_]+ ;
STRING : '"' (~["\\\r\n] | '\\' ~[\r\n])* '"' ;

OPEN_PAREN : '(' ;
CLOSE_PAREN : ')' ;
OPEN_BRACKET : '[' ;
CLOSE_BRACKET : ']' ;
OPEN_BRACE : '{' ;
CLOSE_BRACE : '}' ;
OPEN_TUPLE : '<<' | '⟨' ;
CLOSE_TUPLE : '>>' | '⟩' ;
ASSIGN : ':=' | '≔' ;
PARALLEL : '||' | '‖' ;
MAPS_TO : '|->' | '↦' ;
IN : '\\in' | '∈' ;
EQUAL : '=' ;
PLUS : '+' ;
MINUS : '-' ;
DOT : '.' ;
COMMA : ',' ;
COLON : ':' ;
SEMICOLON : ';' ;

SPACE : [ \t\r\n\f]+ -> skip ;
LINE_COMMENT : '\\*' ~[\n]* -> skip ;
OPEN_COMMENT : '(*' -> pushMode(COMMENT), skip ;
CLOSE_COMMENT : '*)' ;
OPEN_STRING : '"' ;

// The words after a backslash are listed, so that the T of S\T stays a name.
SYMBOL
  : '/\\' | '\\/' | '..' | '...' | '::' | '::=' | ':>' | '<:'
  | '\\' ( 'X' | 'approx' | 'asymp' | 'bigcirc' | 'bullet' | 'cap' | 'cdot' | 'circ' | 'cong' | 'cup'
         | 'div' | 'doteq' | 'equiv' | 'geq' | 'gg' | 'intersect' | 'land' | 'leq' | 'll' | 'lnot'
         | 'lor' | 'neg' | 'notin' | 'o' ('dot' | 'minus' | 'plus' | 'slash' | 'times')?
         | ('prec' | 'sim' | 'succ' | 'sq'? ('sub' | 'sup') 'set') 'eq'? | 'propto' | 'sqcap'
         | 'sqcup' | 'star' | 'times' | 'union' | 'uplus' | 'wr' )
  | .
  ;

mode COMMENT;
NESTED_COMMENT : '(*' -> pushMode(COMMENT), skip ;
COMMENT_END : '*)' -> popMode, skip ;
COMMENT_TEXT : (~[(*]+ | .) -> skip ;
