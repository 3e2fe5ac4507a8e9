package dev.bmc.frontend.syntax;

import dev.bmc.frontend.grammar.TlaLexer;
import org.antlr.v4.runtime.CommonToken;

/** The reserved words of TLA+, and the operators that are spelled with a backslash and letters. */
final class Words {
  private static final int LONGEST_OPERATOR = "\\sqsubseteq".length();

  private Words() {}

  /** Gives a word its type. Only the start of {@code WF_vars} or {@code \inS} is the token. */
  static void classify(CommonToken token, String text) {
    int start = token.getStartIndex();
    if (token.getType() == TlaLexer.BACKSLASH_WORD) {
      int end = Math.min(token.getStopIndex() + 1, start + LONGEST_OPERATOR);
      while (operator(text.substring(start, end)) == TlaLexer.UNKNOWN) {
        end--;
      }
      token.setType(operator(text.substring(start, end)));
      token.setStopIndex(end - 1);
    } else if (token.getType() == TlaLexer.NAME && text.charAt(start) <= 'Z') {
      if (text.startsWith("WF_", start) || text.startsWith("SF_", start)) {
        token.setType(TlaLexer.FAIRNESS);
        token.setStopIndex(start + 2);
      } else {
        token.setType(keyword(text.substring(start, token.getStopIndex() + 1)));
      }
    }
  }

  private static int operator(String word) {
    return switch (word) {
      case "\\A", "\\forall" -> TlaLexer.FORALL;
      case "\\E", "\\exists" -> TlaLexer.EXISTS;
      case "\\AA" -> TlaLexer.TEMPORAL_FORALL;
      case "\\EE" -> TlaLexer.TEMPORAL_EXISTS;
      case "\\in" -> TlaLexer.MEMBER;
      case "\\lnot", "\\neg" -> TlaLexer.PREFIX;
      default -> Operator.exists(word) ? TlaLexer.INFIX : TlaLexer.UNKNOWN;
    };
  }

  private static int keyword(String word) {
    return switch (word) {
      case "DOMAIN", "ENABLED", "SUBSET", "UNCHANGED", "UNION" -> TlaLexer.PREFIX;
      case "ASSUMPTION", "AXIOM" -> TlaLexer.ASSUMPTION;
      case "CONSTANT", "CONSTANTS" -> TlaLexer.CONSTANT;
      case "DEF", "DEFS" -> TlaLexer.DEF;
      case "STATE", "ACTION", "TEMPORAL" -> TlaLexer.LEVEL;
      case "OBVIOUS", "OMITTED" -> TlaLexer.NO_PROOF;
      case "THEOREM", "LEMMA", "PROPOSITION", "COROLLARY" -> TlaLexer.THEOREM;
      case "USE", "HIDE" -> TlaLexer.USE;
      case "VARIABLE", "VARIABLES" -> TlaLexer.VARIABLE;
      case "ASSUME" -> TlaLexer.ASSUME;
      case "BY" -> TlaLexer.BY;
      case "CASE" -> TlaLexer.CASE;
      case "CHOOSE" -> TlaLexer.CHOOSE;
      case "DEFINE" -> TlaLexer.DEFINE;
      case "ELSE" -> TlaLexer.ELSE;
      case "EXCEPT" -> TlaLexer.EXCEPT;
      case "EXTENDS" -> TlaLexer.EXTENDS;
      case "HAVE" -> TlaLexer.HAVE;
      case "IF" -> TlaLexer.IF;
      case "IN" -> TlaLexer.IN;
      case "INSTANCE" -> TlaLexer.INSTANCE;
      case "LAMBDA" -> TlaLexer.LAMBDA;
      case "LET" -> TlaLexer.LET;
      case "LOCAL" -> TlaLexer.LOCAL;
      case "MODULE" -> TlaLexer.MODULE;
      case "NEW" -> TlaLexer.NEW;
      case "ONLY" -> TlaLexer.ONLY;
      case "OTHER" -> TlaLexer.OTHER;
      case "PICK" -> TlaLexer.PICK;
      case "PROOF" -> TlaLexer.PROOF;
      case "PROVE" -> TlaLexer.PROVE;
      case "QED" -> TlaLexer.QED;
      case "RECURSIVE" -> TlaLexer.RECURSIVE;
      case "SUFFICES" -> TlaLexer.SUFFICES;
      case "TAKE" -> TlaLexer.TAKE;
      case "THEN" -> TlaLexer.THEN;
      case "WITH" -> TlaLexer.WITH;
      case "WITNESS" -> TlaLexer.WITNESS;
      default -> TlaLexer.NAME;
    };
  }
}
