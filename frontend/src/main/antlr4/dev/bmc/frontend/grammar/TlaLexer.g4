// The tokens of TLA+ 2. Lexing starts at a module's header; ModuleFinder skips the text around it.
lexer grammar TlaLexer;

options { superClass = SkippingLexer; }

tokens {
  // Words looks these up for a NAME. Spelled out here, they would double the lexer's start-up.
  ASSUME, ASSUMPTION, BY, CASE, CHOOSE, CONSTANT, DEF, DEFINE, ELSE, EXCEPT, EXTENDS, HAVE, IF, IN,
  INSTANCE, LAMBDA, LET, LEVEL, LOCAL, MODULE, NEW, NO_PROOF, ONLY, OTHER, PICK, PROOF, PROVE, QED,
  RECURSIVE, SUFFICES, TAKE, THEN, THEOREM, USE, VARIABLE, WITH, WITNESS, FAIRNESS,
  // Tokenizer and LayoutStream make these, from context that a lexer does not have.
  DEFINITION, NEXT_BULLET, LIST_END, OFFSIDE, STEP_CASE, QED_STEP
}

DASHES     : '----' '-'*;
MODULE_END : '====' '='*;

FORALL          : '\u2200';
EXISTS          : '\u2203';
TEMPORAL_FORALL : '\u2200\u2200';
TEMPORAL_EXISTS : '\u2203\u2203';

LPAREN        : '(';
RPAREN        : ')';
LBRACKET      : '[';
RBRACKET      : ']';
RBRACKET_SUB  : ']_';
LBRACE        : '{';
RBRACE        : '}';
LANGLE        : '<<' | [\u27E8\u3008];
RANGLE        : '>>' | [\u27E9\u3009];
RANGLE_SUB    : ('>>' | [\u27E9\u3009]) '_';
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
MEMBER : '\u2208';
MINUS  : '-';

PREFIX  : [~\u00AC\u25C7] | '<>' | '-.';
POSTFIX : ['\u207A] | '^' [+*#];

INFIX
  : [#$%&*+/<>\\^|] | '!!' | '##' | '$$' | '%%' | '&&' | '**' | '++' | '--' | '//' | '??' | '@@'
  | '^^' | '||' | '..' '.'? | [/:>|] '=' | '::=' | [:~] '>' | '<:' | '<=' '>'? | '=' [<>|]
  | '|-' | '-|' | '-+->' | '(' ([+\-./] | '\\X') ')'
  | [\u00D7\u00F7\u2016\u2025\u2026\u203C\u2047\u219D\u21D2\u21D4\u21F8\u2209\u2218\u221D\u2229]
  | [\u222A\u223C\u2240\u2243\u2245\u2248\u224D\u2250\u2254\u2260\u2261\u2264\u2265\u226A\u226B]
  | [\u227A\u227B\u2282\u2283\u2286\u2287\u228E-\u2299\u22A2\u22A3\u22A8\u22C5\u22C6\u25CF\u25EF]
  | [\u2A74\u2AAF\u2AB0\u2AE4]
  ;

STEP    : '<' ([0-9]+ | [*+]) '>' [a-zA-Z0-9_]* '.'*;
DECIMAL : [0-9]+ '.' [0-9]+;
NUMBER  : [0-9]+ | '\\' ([bB] [01]+ | [oO] [0-7]+ | [hH] [0-9a-fA-F]+);
NAME    : [a-zA-Z0-9_]+ | [\u2115\u211D\u2124];
STRING  : '"' (~["\\\r\n] | '\\' ~[\r\n])* '"';

// Such as \in, \A and \subseteq; Words gives each its type.
BACKSLASH_WORD : '\\' [a-zA-Z]+;

UNCLOSED_COMMENT : '(*';
UNKNOWN          : .;
