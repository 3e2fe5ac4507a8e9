// The tokens of TLA+ 2. Lexing starts at a module's header; ModuleFinder skips the text around it.
lexer grammar TlaLexer;

// Made by Tokenizer and LayoutStream, from context that a lexer does not have.
tokens { DEFINITION, NEXT_BULLET, LIST_END, OFFSIDE, STEP_CASE, QED_STEP }

WHITESPACE    : [ \t\r\n\f\u00A0\uFEFF]+ -> skip;
LINE_COMMENT  : '\\*' ~[\r\n]* -> skip;
COMMENT_START : '(*' -> more, pushMode(COMMENT);

DASHES     : '----' '-'*;
MODULE_END : '====' '='*;

ASSUME     : 'ASSUME';
ASSUMPTION : 'ASSUMPTION' | 'AXIOM';
BY         : 'BY';
CASE       : 'CASE';
CHOOSE     : 'CHOOSE';
CONSTANT   : 'CONSTANT' 'S'?;
DEF        : 'DEF' 'S'?;
DEFINE     : 'DEFINE';
ELSE       : 'ELSE';
EXCEPT     : 'EXCEPT';
EXTENDS    : 'EXTENDS';
HAVE       : 'HAVE';
IF         : 'IF';
IN         : 'IN';
INSTANCE   : 'INSTANCE';
LAMBDA     : 'LAMBDA';
LET        : 'LET';
LEVEL      : 'STATE' | 'ACTION' | 'TEMPORAL';
LOCAL      : 'LOCAL';
MODULE     : 'MODULE';
NEW        : 'NEW';
NO_PROOF   : 'OBVIOUS' | 'OMITTED';
ONLY       : 'ONLY';
OTHER      : 'OTHER';
PICK       : 'PICK';
PROOF      : 'PROOF';
PROVE      : '[]'? 'PROVE';
QED        : 'QED';
RECURSIVE  : 'RECURSIVE';
SUFFICES   : 'SUFFICES';
TAKE       : 'TAKE';
THEN       : 'THEN';
THEOREM    : 'THEOREM' | 'LEMMA' | 'PROPOSITION' | 'COROLLARY';
USE        : 'USE' | 'HIDE';
VARIABLE   : 'VARIABLE' 'S'?;
WITH       : 'WITH';
WITNESS    : 'WITNESS';

// Takes the whole word so as to beat NAME; Tokenizer gives the subscript back.
FAIRNESS : [WS] 'F_' NameCharacter*;

FORALL          : '\\A' | '\\forall' | '\u2200';
EXISTS          : '\\E' | '\\exists' | '\u2203';
TEMPORAL_FORALL : '\\AA' | '\u2200\u2200';
TEMPORAL_EXISTS : '\\EE' | '\u2203\u2203';

LPAREN        : '(';
RPAREN        : ')';
LBRACKET      : '[';
RBRACKET      : ']';
RBRACKET_SUB  : ']_';
LBRACE        : '{';
RBRACE        : '}';
LANGLE        : '<<' | '\u27E8' | '\u3008';
RANGLE        : '>>' | '\u27E9' | '\u3009';
RANGLE_SUB    : ('>>' | '\u27E9' | '\u3009') '_';
COMMA         : ',';
COLON         : ':';
LABEL         : '::' | '\u2237';
DOT           : '.';
BANG          : '!';
AT            : '@';
UNDERSCORE    : '_';
DEFINED_AS    : '==' | '\u225C';
ARROW         : '->' | '\u2192';
MAPS_TO       : '|->' | '\u21A6';
SUBSTITUTE    : '<-' | '\u2190';

// Operators that are also punctuation, or have two fixities. The table in Operator has the rest.
AND    : '/\\' | '\u2227';
OR     : '\\/' | '\u2228';
BOX    : '[]' | '\u25A1';
EQUALS : '=';
MEMBER : '\\in' | '\u2208';
MINUS  : '-';

PREFIX
  : '~' | '\\lnot' | '\\neg' | '<>' | '-.' | [\u00AC\u25C7]
  | 'DOMAIN' | 'ENABLED' | 'SUBSET' | 'UNCHANGED' | 'UNION'
  ;

POSTFIX : '\'' | '^' [+*#] | '\u207A';

INFIX
  : [#$%&*+/<>\\^|] | '!!' | '##' | '$$' | '%%' | '&&' | '**' | '++' | '--' | '//' | '??' | '@@'
  | '^^' | '||' | '..' | '...' | '/=' | ':=' | '::=' | ':>' | '<:' | '<=' | '<=>' | '=<' | '=>'
  | '=|' | '>=' | '|-' | '|=' | '-|' | '~>' | '-+->' | '(' ([+\-./] | '\\X') ')'
  | '\\' ( 'X' | 'approx' | 'asymp' | 'bigcirc' | 'bullet' | 'cap' | 'cdot' | 'circ' | 'cong'
         | 'cup' | 'div' | 'doteq' | 'equiv' | 'geq' | 'gg' | 'intersect' | 'land' | 'leq' | 'll'
         | 'lor' | 'notin' | 'o' ('dot' | 'minus' | 'plus' | 'slash' | 'times')? | 'propto'
         | ('prec' | 'succ' | 'sim' | 'sq'? 'su' [bp] 'set') 'eq'? | 'sqcap' | 'sqcup' | 'star'
         | 'times' | 'union' | 'uplus' | 'wr' )
  | [\u00D7\u00F7\u2016\u2025\u2026\u203C\u2047\u219D\u21D2\u21D4\u21F8\u2209\u2218\u221D\u2229]
  | [\u222A\u223C\u2240\u2243\u2245\u2248\u224D\u2250\u2254\u2260\u2261\u2264\u2265\u226A\u226B]
  | [\u227A\u227B\u2282\u2283\u2286\u2287\u228E-\u2299\u22A2\u22A3\u22A8\u22C5\u22C6\u25CF\u25EF]
  | [\u2A74\u2AAF\u2AB0\u2AE4]
  ;

STEP    : '<' ([0-9]+ | [*+]) '>' NameCharacter* '.'*;
DECIMAL : [0-9]+ '.' [0-9]+;
NUMBER  : [0-9]+ | '\\' ([bB] [01]+ | [oO] [0-7]+ | [hH] [0-9a-fA-F]+);
NAME    : NameCharacter+ | [\u2115\u211D\u2124];
STRING  : '"' (~["\\\r\n] | '\\' ~[\r\n])* '"';

UNCLOSED_STRING : '"' (~["\\\r\n] | '\\' ~[\r\n])*;
UNKNOWN         : .;

fragment NameCharacter : [a-zA-Z0-9_];

// Comments nest, and only the outermost one ends a token, so an unclosed one keeps its start.
mode COMMENT;
COMMENT_TEXT   : (~[(*]+ | [(*]) -> more;
COMMENT_NESTED : '(*' -> more, pushMode(COMMENT);
COMMENT_END    : '*)' { popMode(); if (_mode == DEFAULT_MODE) skip(); else more(); };
