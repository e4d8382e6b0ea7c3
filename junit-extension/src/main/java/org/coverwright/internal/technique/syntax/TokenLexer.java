package org.coverwright.internal.technique.syntax;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Cuts a text into the tokens of a grammar by longest match, and writes tokens so that they do not run together. */
final class TokenLexer {
    private static final String WHITE_SPACE = " \n\t\r";
    private static final int REMEMBERED_JOINTS = 20_000;

    private final List<EarleyRecogniser> tokens;
    private final GrammarRule gapRule;
    private final EarleyRecogniser gap;
    private final List<String> separators;
    private final Map<TokenJoint, String> separatorsByJoint = new HashMap<>();

    private record TokenJoint(String token, String next) {}

    private TokenLexer(List<EarleyRecogniser> tokens, GrammarRule gapRule, Grammar grammar, GrammarCostLimit budget) {
        this.tokens = tokens;
        this.gapRule = gapRule;
        this.gap = EarleyRecogniser.of(gapRule, grammar, budget);
        RuleLanguage gaps = gap.language();
        this.separators = Stream.concat(
                        WHITE_SPACE.chars().mapToObj(Character::toString),
                        Stream.of(gaps.text(gaps.visible(gaps.start()), gaps.start())))
                .filter(text -> !text.isEmpty() && gap.accepts(text, budget))
                .distinct()
                .toList();
    }

    /**
     * Empty if nothing can stand between tokens: the start rule is one token, the gap is defined as empty, or no gap is
     * defined and a token may start with a space, which shows that the grammar spells out its white space.
     */
    static Optional<TokenLexer> of(Grammar grammar, Grammar written, String start, GrammarCostLimit budget) {
        if (new TokenLayers(grammar, start).startIsToken()) {
            return Optional.empty();
        }
        List<EarleyRecogniser> tokens = Stream.of(written, grammar)
                .distinct()
                .map(each -> EarleyRecogniser.of(new TokenLayers(each, start).anyToken(), each, budget))
                .toList();
        GrammarRule gap = grammar.rules().get(Grammar.GAP);
        if (gap == null) {
            int[] free = WHITE_SPACE
                    .chars()
                    .filter(point -> tokens.stream()
                            .allMatch(each -> each.longestPrefix(Character.toString(point), 0, budget)
                                            .reached()
                                    == 0))
                    .flatMap(point -> IntStream.of(point, point))
                    .toArray();
            if (free.length == 0 || free[0] != ' ') {
                return Optional.empty();
            }
            gap = new GrammarRule(
                    Grammar.GAP,
                    new GrammarElement.CharacterClass(CharacterSet.of(free), "white space"),
                    grammar.place());
        }
        return Optional.of(new TokenLexer(tokens, gap, grammar, budget)).filter(lexer -> !lexer.separators.isEmpty());
    }

    /** The rule for what may stand between tokens: the grammar's own, or else white space. */
    GrammarRule gapRule() {
        return gapRule;
    }

    /** The shortest texts that may stand between tokens, the most usual first. */
    List<String> separators() {
        return separators;
    }

    /** The text's tokens without the gaps, or empty if at some place neither starts. */
    Optional<List<String>> split(String text, GrammarCostLimit budget) {
        var found = new ArrayList<String>();
        for (int at = 0; at < text.length(); ) {
            int token = longestToken(text, at, budget).end();
            int end = Math.max(token, gap.longestPrefix(text, at, budget).end());
            if (end == at) {
                return Optional.empty();
            } else if (end == token) {
                found.add(text.substring(at, end));
            }
            at = end;
        }
        return Optional.of(found);
    }

    /** Whether the text has just these tokens, some of which may be gaps. */
    boolean splitsInto(String text, List<String> pieces) {
        GrammarCostLimit budget = newBudget();
        List<String> wanted = pieces.stream()
                .filter(piece -> !gap.accepts(piece, budget)
                        || longestToken(piece, 0, budget).end() == piece.length())
                .toList();
        return split(text, budget).filter(wanted::equals).isPresent();
    }

    /** The tokens in a row, with a separator wherever two would run together. */
    synchronized String joined(List<String> pieces) {
        if (separatorsByJoint.size() > REMEMBERED_JOINTS) {
            separatorsByJoint.clear();
        }
        var text = new StringBuilder();
        for (int i = 0; i < pieces.size(); i++) {
            if (i > 0) {
                text.append(separatorsByJoint.computeIfAbsent(
                        new TokenJoint(pieces.get(i - 1), pieces.get(i)), this::separatorAt));
            }
            text.append(pieces.get(i));
        }
        return text.toString();
    }

    /**
     * Tokens touch only if the next character cannot continue the first one, since few parsers back up. Nor do two words,
     * since most parsers read a whole word before they look it up.
     */
    private String separatorAt(TokenJoint joint) {
        GrammarCostLimit budget = newBudget();
        String token = joint.token();
        int next = joint.next().codePointAt(0);
        String touching = token + Character.toString(next);
        if (!(isWordPart(token.codePointBefore(token.length())) && isWordPart(next))
                && longestToken(touching, 0, budget).reached() < touching.length()
                && gap.longestPrefix(touching, 0, budget).reached() < touching.length()) {
            return "";
        }
        for (String separator : separators) {
            String apart = token + separator + joint.next();
            if (longestToken(apart, 0, budget).end() <= token.length()
                    && gap.longestPrefix(apart, 0, budget).end() <= token.length() + separator.length()) {
                return separator;
            }
        }
        return separators.get(0);
    }

    private static boolean isWordPart(int point) {
        // Not Character.isLetter, whose answers change with the JDK.
        return point > '~' || point == '_' || Character.isLetterOrDigit(point);
    }

    private EarleyRecogniser.PrefixMatch longestToken(String text, int from, GrammarCostLimit budget) {
        int end = from;
        int reached = from;
        for (EarleyRecogniser recogniser : tokens) {
            EarleyRecogniser.PrefixMatch match = recogniser.longestPrefix(text, from, budget);
            end = Math.max(end, match.end());
            reached = Math.max(reached, match.reached());
        }
        return new EarleyRecogniser.PrefixMatch(end, reached);
    }

    private GrammarCostLimit newBudget() {
        return new GrammarCostLimit(gapRule.place());
    }
}
