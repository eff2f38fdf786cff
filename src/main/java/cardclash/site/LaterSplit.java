package cardclash.site;

import com.google.javascript.jscomp.Compiler;
import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.jscomp.SourceFile;
import com.google.javascript.rhino.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts TeaVM's output in two: what {@code main} reaches, and what only the jobs of {@code web.dom.Later} do. */
final class LaterSplit {
    static final String JOB = "runLater";

    private static final String ALWAYS = "#always";

    /** TeaVM's function that fills its pool of strings, the body of its loop, and the pool's getter. */
    private static final Pattern POOL = Pattern.compile(
            "([\\w$]+)\\s*=\\s*strings\\s*=>\\s*\\{[^{]*\\{([^}]+)}\\s*},\\s*([\\w$]+)\\s*=\\s*index\\s*=>");

    /** The cells of a row in TeaVM's table of classes. A class with a name has one more. */
    private static final int ROW = 8;

    /** A declaration, a class's row or its methods for JavaScript. It goes wherever the name {@code owner} does. */
    private record Piece(String owner, List<Node> nodes) {}

    private final Compiler compiler;
    private final String script;
    private final Matcher pool;
    private final Map<String, List<Node>> owned = new HashMap<>();
    /** The functions that both scripts call as they start. */
    private final Set<String> shared = new HashSet<>();

    private final Set<String> early = new HashSet<>();
    private final Set<Integer> earlyStrings = new HashSet<>();

    /** The compiler must have its options. */
    LaterSplit(String script, Compiler compiler) {
        this.script = script;
        this.compiler = compiler;
        pool = POOL.matcher(script);
        if (!pool.find()) {
            throw new IllegalArgumentException("This TeaVM keeps its strings in another way");
        }
        List<Piece> pieces = pieces(parse());
        pieces.forEach(piece ->
                owned.computeIfAbsent(piece.owner, unused -> new ArrayList<>()).addAll(piece.nodes));
        reach(ALWAYS);
        reach(pool.group(1));
        shared.forEach(this::reach);
        // A module cannot assign to what it imports.
        for (int before = 0; early.size() > before; ) {
            before = early.size();
            pieces.stream().filter(this::assignsToEarly).forEach(piece -> reach(piece.owner));
        }
    }

    String first() {
        Node root = without(false);
        List<Node> strings = strings(root);
        for (int i = 0; i < strings.size(); i++) {
            if (!earlyStrings.contains(i)) {
                strings.get(i).replaceWith(Node.newString(""));
            }
        }
        return compiler.toSource(root);
    }

    String later() {
        Node root = without(true);
        List<Node> strings = strings(root);
        StringBuilder own = new StringBuilder();
        for (int i = 0; i < strings.size(); i++) {
            own.append(earlyStrings.contains(i) ? "" : compiler.toSource(strings.get(i)))
                    .append(',');
        }
        strings.get(0).getGrandparent().getParent().detach();
        return "[" + own + "].forEach((unused,i,strings)=>{" + pool.group(2) + "});" + compiler.toSource(root);
    }

    private Node parse() {
        return compiler.parse(SourceFile.fromCode("bundle.js", script));
    }

    private Node without(boolean earlyOnes) {
        Node root = parse();
        for (Piece piece : pieces(root)) {
            if (early.contains(piece.owner) == earlyOnes) {
                piece.nodes.forEach(Node::detach);
            }
        }
        children(root).stream()
                .filter(node -> node.isLet() && !node.hasChildren())
                .forEach(Node::detach);
        return root;
    }

    private List<Node> strings(Node root) {
        return children(children(root).stream()
                .filter(this::fillsPool)
                .findFirst()
                .orElseThrow()
                .getFirstChild()
                .getLastChild());
    }

    private boolean fillsPool(Node statement) {
        return NodeUtil.isExprCall(statement) && statement.getFirstFirstChild().matchesName(pool.group(1));
    }

    private List<Piece> pieces(Node root) {
        List<Piece> pieces = new ArrayList<>();
        for (Node statement : children(root)) {
            Node callee = NodeUtil.isExprCall(statement) ? statement.getFirstFirstChild() : null;
            Node list = callee == null ? null : callee.getNext();
            if (statement.isFunction()) {
                pieces.add(new Piece(statement.getFirstChild().getString(), List.of(statement)));
            } else if (statement.isLet()) {
                children(statement).forEach(name -> pieces.add(new Piece(name.getString(), List.of(name))));
            } else if (callee != null
                    && list != null
                    && list.isArrayLit()
                    && list.getFirstChild().isName()) {
                addRows(children(list), pieces);
                shared.add(callee.getString());
            } else if (callee != null && callee.isArrowFunction()) {
                addMethods(children(callee.getLastChild()), pieces);
            } else if (!fillsPool(statement)) {
                pieces.add(new Piece(ALWAYS, List.of(statement)));
            }
        }
        return pieces;
    }

    private static void addRows(List<Node> cells, List<Piece> pieces) {
        for (int from = 0; from < cells.size(); ) {
            int to = from + ROW + (cells.get(from + 1).isNumber() ? 0 : 1);
            pieces.add(new Piece(cells.get(from).getString(), cells.subList(from, to)));
            from = to;
        }
    }

    /** After a {@code let c}, each class has {@code c = Class.prototype}, and then its {@code c.method = …}. */
    private static void addMethods(List<Node> statements, List<Piece> pieces) {
        for (int from = 1; from < statements.size(); ) {
            int to = from + 1;
            while (to < statements.size()
                    && !statements.get(to).getFirstFirstChild().isName()) {
                to++;
            }
            boolean job =
                    statements.get(from + 1).getFirstFirstChild().getString().equals(JOB);
            String type = statements
                    .get(from)
                    .getFirstChild()
                    .getLastChild()
                    .getFirstChild()
                    .getString();
            pieces.add(new Piece(job ? JOB : type, statements.subList(from, to)));
            from = to;
        }
    }

    private void reach(String name) {
        Queue<String> open = new ArrayDeque<>(List.of(name));
        while (!open.isEmpty()) {
            String next = open.remove();
            if (owned.containsKey(next) && early.add(next)) {
                owned.get(next).forEach(piece -> NodeUtil.visitPreOrder(piece, node -> note(node, open)));
            }
        }
    }

    private void note(Node node, Queue<String> open) {
        if (node.isName()) {
            open.add(node.getString());
        } else if (node.isCall() && node.getFirstChild().matchesName(pool.group(3))) {
            earlyStrings.add((int) node.getLastChild().getDouble());
        }
    }

    private boolean assignsToEarly(Piece piece) {
        return !piece.owner.equals(JOB)
                && piece.nodes.stream()
                        .anyMatch(part -> NodeUtil.has(
                                part,
                                node -> node.isName() && early.contains(node.getString()) && NodeUtil.isLValue(node),
                                node -> true));
    }

    private static List<Node> children(Node parent) {
        List<Node> all = new ArrayList<>();
        for (Node child = parent.getFirstChild(); child != null; child = child.getNext()) {
            all.add(child);
        }
        return all;
    }
}
