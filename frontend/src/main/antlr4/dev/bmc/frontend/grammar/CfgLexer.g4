// The tokens of TLC's model configuration files.
lexer grammar CfgLexer;

options { superClass = SkippingLexer; }

// ConfigParser looks these up for a NAME.
tokens { CONSTANT, SECTION }

EQUALS     : '=';
SUBSTITUTE : '<-' | '\u2190';
COMMA      : ',';
LPAREN     : '(';
RPAREN     : ')';
LBRACKET   : '[';
RBRACKET   : ']';
LBRACE     : '{';
RBRACE     : '}';
LANGLE     : '<<';
RANGLE     : '>>';

NUMBER   : '-'? [0-9]+;
NAME     : [a-zA-Z0-9_] [a-zA-Z0-9_!]* | 'ACTION-CONSTRAINT' 'S'?;
OPERATOR : '\\' [a-zA-Z]+ | [+\-*/%^&|@$#:.]+;
STRING   : '"' (~["\\\r\n] | '\\' ~[\r\n])* '"';

UNCLOSED_COMMENT : '(*';
UNKNOWN          : .;
