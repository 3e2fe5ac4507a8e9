// The grammar of TLA+ 2. Every decision is LL(1), so parsing is linear and needs no warm-up:
//  - An expression is a flat run of operands and operators. IF, LET, CASE and the quantifiers are
//    prefixes of that run. PrecedenceResolver gives it its shape.
//  - Forms in brackets are read as expressions, and BracketReader tells them apart.
//  - Tokenizer puts DEFINITION before each definition, and LayoutStream turns the columns of
//    bulleted lists into NEXT_BULLET and LIST_END.
// ModuleParser calls header, then unit until the module ends, so as to resume after an error.
parser grammar TlaParser;

options { tokenVocab = TlaLexer; }

header : DASHES MODULE moduleName=NAME DASHES (EXTENDS extended+=NAME (COMMA extended+=NAME)*)?;

unit
  : (CONSTANT | VARIABLE) declarations
  | LOCAL (definition | instance)
  | instance
  | letItem
  | (ASSUME | ASSUMPTION) statement
  | THEOREM statement proof
  | USE facts
  ;

statement    : (DEFINITION NAME DEFINED_AS)? expression;
letItem      : definition | RECURSIVE declarations;
declarations : declaration (COMMA declaration)*;

declaration
  : symbol=NAME (LPAREN holes+=UNDERSCORE (COMMA holes+=UNDERSCORE)* RPAREN)?
  | symbol=(PREFIX | BOX) holes+=UNDERSCORE
  | holes+=UNDERSCORE (symbol=POSTFIX | symbol=(INFIX | AND | OR | EQUALS | MEMBER | MINUS) holes+=UNDERSCORE)
  ;

definition
  : DEFINITION
    ( first=NAME
      ( LPAREN declarations RPAREN
      | LBRACKET bounds RBRACKET
      | symbol=(INFIX | AND | OR | EQUALS | MEMBER | MINUS) second=NAME
      | symbol=POSTFIX
      )?
    | symbol=(PREFIX | BOX) first=NAME
    )
    DEFINED_AS (expression | instance)
  ;

instance     : INSTANCE NAME (WITH substitution (COMMA substitution)*)?;
substitution : (NAME | PREFIX | BOX | POSTFIX | INFIX | AND | OR | EQUALS | MEMBER | MINUS) SUBSTITUTE expression;

// Expressions

expression : term (infix term)*;
term       : prefix* primary suffix*;

infix
  : INFIX | AND | OR | EQUALS | MEMBER | MINUS | LABEL
  | BOX (OTHER | expression) ARROW
  ;

prefix
  : PREFIX | BOX | MINUS
  | IF expression THEN expression ELSE
  | CASE expression ARROW
  | LET letItem+ IN
  | (FORALL | EXISTS | TEMPORAL_FORALL | TEMPORAL_EXISTS | CHOOSE | LAMBDA) bounds COLON
  | ASSUME hypothesis (COMMA hypothesis)* PROVE
  ;

suffix : POSTFIX | DOT NAME | LBRACKET expressions RBRACKET;

primary : name | enclosed | NUMBER | DECIMAL | STRING | bulletedList | fairness;

// The name takes every argument list, so in WF_vars(A) the last one is the action.
fairness
  : FAIRNESS (name | (LPAREN expression RPAREN | LANGLE expressions? tupleEnd=RANGLE) LPAREN expression RPAREN)
  ;

bulletedList
  : bullet=(AND | OR) { ((LayoutStream) _input).openList($bullet); }
    expression (NEXT_BULLET expression)* { ((LayoutStream) _input).closeList(); } LIST_END
  ;

name      : (NAME | AT | STEP | INFIX | POSTFIX | EQUALS | MEMBER) arguments* (BANG selector)*;
selector  : (NAME | NUMBER | LANGLE | RANGLE | COLON | AT) arguments* | arguments+;
arguments : LPAREN expressions RPAREN;

enclosed
  : LPAREN expression RPAREN
  | LBRACE (before=expressions (COLON after=expressions)?)? RBRACE
  | LANGLE before=expressions? (RANGLE | RANGLE_SUB subscript)
  | LBRACKET before=expressions
    ( RBRACKET_SUB subscript
    | ( separator=MAPS_TO expression (COMMA fields+=NAME MAPS_TO expression)*
      | separator=COLON expression (COMMA fields+=NAME COLON expression)*
      | separator=ARROW expression
      | separator=EXCEPT update (COMMA update)*
      ) RBRACKET
    )
  ;

subscript   : name | enclosed | NUMBER | STRING;
update      : BANG pathStep+ EQUALS expression;
pathStep    : DOT NAME | LBRACKET expressions RBRACKET;
expressions : expression (COMMA expression)*;

// In "x, y \in S" only y has a set here; ExpressionReader shares it out.
bounds : bound (COMMA bound)*;
bound  : (NAME | LANGLE NAME (COMMA NAME)* RANGLE) (MEMBER expression)?;

// Proofs are a flat run of steps; ProofChecker checks their levels.

proof     : (leaf | (step leaf*)* QED_STEP QED)*;
leaf      : PROOF | NO_PROOF | BY facts;
facts     : ONLY? (factList (DEF factList)? | DEF factList);
factList  : fact (COMMA fact)*;
fact      : MODULE NAME | expression;

step
  : STEP
    ( DEFINE? definition+
    | instance
    | USE facts
    | (HAVE | SUFFICES | STEP_CASE)? expression
    | WITNESS expressions
    | TAKE bounds
    | PICK bounds COLON expression
    )
  ;

hypothesis
  : expression
  | (NEW (CONSTANT | VARIABLE | LEVEL)? | CONSTANT | VARIABLE | LEVEL) declaration (MEMBER expression)?
  ;
