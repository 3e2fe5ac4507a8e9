// TLC's model configuration files.
grammar Cfg;

@lexer::members {
  // Comments nest. A recursive rule would need time and stack for each level.
  private boolean closeComment() {
    int depth = 1;
    while (depth > 0 && _input.LA(1) != EOF) {
      boolean opens = _input.LA(1) == '(' && _input.LA(2) == '*';
      if (opens || (_input.LA(1) == '*' && _input.LA(2) == ')')) {
        depth += opens ? 1 : -1;
        _input.consume();
      }
      _input.consume();
    }
    return depth == 0;
  }
}

// ConfigParser calls entry until the file ends, so as to resume after an error.
entry
  : CONSTANT (assignment COMMA?)*
  | SECTION (names+=NAME COMMA?)*
  ;

assignment
  : (NAME | OPERATOR) (LPAREN values RPAREN)?
    ( EQUALS (LBRACKET module=NAME RBRACKET)? value
    | SUBSTITUTE (LBRACKET module=NAME RBRACKET)? replacement=(NAME | OPERATOR)
    )
  ;

value  : NAME | NUMBER | STRING | LBRACE values? RBRACE | LANGLE values? RANGLE;
values : value (COMMA value)*;

CONSTANT : 'CONSTANT' 'S'?;

SECTION
  : 'INIT' | 'NEXT' | 'SPECIFICATION' | 'SYMMETRY' | 'VIEW' | 'ALIAS' | 'PROPERTY' | 'PROPERTIES'
  | 'CHECK_DEADLOCK' | ('INVARIANT' | 'POSTCONDITION' | ('ACTION' [_\-])? 'CONSTRAINT') 'S'?
  ;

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
NAME     : Word ('!' Word)*;
OPERATOR : '\\' [a-zA-Z]+ | [+\-*/%^&|@$#:.]+;
STRING   : '"' (~["\\\r\n] | '\\' ~[\r\n])* '"';

WHITESPACE       : [ \t\r\n\f\u00A0\uFEFF]+ -> skip;
LINE_COMMENT     : '\\*' ~[\r\n]* -> skip;
UNCLOSED_COMMENT : '(*' { if (closeComment()) skip(); };
UNKNOWN          : .;

fragment Word : [a-zA-Z0-9_]+;
