// An algorithm from its name on, in P syntax (rules p...) or C syntax (rules c...). Nearly every
// choice is made on one token, which keeps a cold start cheap.
parser grammar PlusCalParser;

options { tokenVocab = PlusCalLexer; }

algorithm
  : name ( variables? pDefine? pMacro* pProcedure* pProcess+ END ALGORITHM
         | '{' variables? cDefine? cMacro* cProcedure* cProcess+ '}' )
  ;

pDefine : DEFINE definitions END DEFINE ';'? ;
pMacro : MACRO signature BEGIN pBlock END MACRO ';'? ;
pProcedure : PROCEDURE signature variables? BEGIN pBlock END PROCEDURE ';'? ;
pProcess : fairness? (PROCESS binding variables? BEGIN pBlock END PROCESS ';'? | BEGIN pBlock) ;
pBlock : (pStatement (';' pStatement?)*)? ;
pStatement
  : NAME (label pStatement | afterName)
  | simple
  | IF expression THEN pBlock (ELSIF expression THEN pBlock)* (ELSE pBlock)? END IF
  | EITHER pBlock (OR pBlock)+ END EITHER
  | WHILE expression DO pBlock END WHILE
  | WITH bindings DO pBlock END WITH
  ;

cDefine : DEFINE '{' definitions '}' ';'? ;
cMacro : MACRO signature cBlock ';'? ;
cProcedure : PROCEDURE signature variables? cBlock ';'? ;
cProcess : fairness? (PROCESS '(' binding ')' variables?)? cBlock ';'? ;
cBlock : '{' cStatement (';' cStatement?)* '}' ;
cStatement
  : NAME (label cStatement | afterName)
  | simple
  | cBlock
  | IF '(' expression ')' cStatement (';'? ELSE cStatement)?
  | EITHER cStatement (';'? OR cStatement)+
  | WHILE '(' expression ')' cStatement
  | WITH '(' bindings ')' cStatement
  ;

fairness : FAIR '+'? ;
signature : NAME '(' (declaration (',' declaration)*)? ')' ;
variables : VARIABLES declaration ((',' | ';') declaration?)* ;
declaration : name ((EQUAL | IN) initial)? ;
bindings : binding ((',' | ';') binding?)* ;
binding : name (EQUAL | IN) expression ;
label : ':' ('+' | '-')? ;
name : NAME | AWAIT | ALGORITHM ;

afterName : arguments | update (PARALLEL NAME update)* ;
update : selector* ASSIGN expression ;
selector : '[' enclosed* ']' | '.' (NAME | keyword) ;
arguments : '(' (expression (',' expression)*)? ')' ;
simple : (AWAIT | PRINT | ASSERT) expression | SKIP_ | RETURN | GOTO (NAME | STRING) | CALL NAME arguments ;

expression : term+ ;
// Apart from expression, since only here may a brace also start a body.
initial : term+ ;
definitions : (term | ',' | ':' | ASSIGN | PARALLEL)* ;
term
  : NAME | NUMBER | STRING | SYMBOL | EQUAL | IN | '+' | '-' | MAPS_TO | AWAIT | ALGORITHM
  | '.' (NAME | NUMBER | keyword)
  | BINDER (term | ',')* ':'
  | group
  ;
group : '(' enclosed* ')' | '[' enclosed* ']' | '{' enclosed* '}' | OPEN_TUPLE enclosed* CLOSE_TUPLE ;
enclosed
  : group
  | ~( '(' | ')' | '[' | ']' | '{' | '}' | OPEN_TUPLE | CLOSE_TUPLE | ';' | CLOSE_COMMENT | OPEN_STRING )
  ;
keyword
  : ALGORITHM | ASSERT | AWAIT | BEGIN | CALL | DEFINE | DO | EITHER | ELSE | ELSIF | END | FAIR | GOTO
  | IF | MACRO | OR | PRINT | PROCEDURE | PROCESS | RETURN | SKIP_ | THEN | VARIABLES | WHILE | WITH
  ;
