package dev.bmc.frontend.syntax;

import dev.bmc.frontend.grammar.TlaLexer;
import dev.bmc.frontend.grammar.TlaParser.LeafContext;
import dev.bmc.frontend.grammar.TlaParser.ProofContext;
import dev.bmc.frontend.grammar.TlaParser.StepContext;
import java.util.ArrayDeque;
import java.util.Deque;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;

/** Checks that the steps of a proof nest by their levels, and that each level ends with QED. */
final class ProofChecker {
  private static final int MAX_LEVEL_DIGITS = 9;

  private final Tokens tokens;

  /** The levels whose QED is still to come, innermost first. */
  private final Deque<Integer> open = new ArrayDeque<>();

  private int lastLevel = -1;
  private boolean afterProofKeyword = true;
  private boolean lastStepProved;

  private ProofChecker(Tokens tokens) {
    this.tokens = tokens;
  }

  static void check(ProofContext proof, Tokens tokens) {
    ProofChecker checker = new ProofChecker(tokens);
    for (int i = 0; i < proof.getChildCount(); i++) {
      ParseTree child = proof.getChild(i);
      if (child instanceof LeafContext leaf) {
        checker.leaf(leaf.start);
      } else if (child instanceof StepContext step) {
        checker.step(step.start);
      } else if (child instanceof TerminalNode node
          && node.getSymbol().getType() == TlaLexer.QED_STEP) {
        checker.step(node.getSymbol());
        checker.open.pop();
      }
    }
    if (!checker.open.isEmpty()) {
      throw Tokens.error(
          tokens.span(proof.stop), "The proof at level " + checker.open.peek() + " has no QED");
    }
  }

  private void leaf(Token keyword) {
    if (lastStepProved) {
      throw Tokens.error(tokens.span(keyword), "This step already has a proof");
    }
    afterProofKeyword = keyword.getType() == TlaLexer.PROOF;
    lastStepProved = !afterProofKeyword;
  }

  private void step(Token step) {
    int level = level(step);
    if (level > lastLevel && !lastStepProved) {
      open.push(level);
    } else if (open.isEmpty()) {
      throw Tokens.error(tokens.span(step), "The proof has already ended");
    } else if (level != open.getFirst()) {
      throw Tokens.error(tokens.span(step), "Expected a step of level " + open.getFirst());
    }
    lastLevel = level;
    afterProofKeyword = false;
    lastStepProved = false;
  }

  private int level(Token step) {
    String text = tokens.text(step);
    String level = text.substring(1, text.indexOf('>'));
    if (level.equals("+") || (level.equals("*") && afterProofKeyword)) {
      return lastLevel + 1;
    } else if (level.equals("*")) {
      return open.isEmpty() ? lastLevel : open.getFirst();
    } else if (level.length() > MAX_LEVEL_DIGITS) {
      throw Tokens.error(tokens.span(step), "This step's level is too large");
    }
    return Integer.parseInt(level);
  }
}
