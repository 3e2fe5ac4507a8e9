// TLC's model configuration files.
parser grammar CfgParser;

options { tokenVocab = CfgLexer; }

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
