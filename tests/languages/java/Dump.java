import io.kaitai.struct.KaitaiStruct;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.*;

/** Prints a file's tree, in the form that ../trees.py describes. */
public class Dump {
    static final Map<String, String[]> types = new LinkedHashMap<>();
    static final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    static final List<String> lines = new ArrayList<>();

    public static void main(String[] arguments) throws Exception {
        for (String line : Files.readAllLines(Path.of(arguments[0]))) types.put(line.split(" ")[0], line.split(" "));
        Class<?> root = Class.forName(types.keySet().iterator().next());
        showNode(root.getMethod("fromFile", String.class).invoke(null, arguments[1]));
        System.out.println(String.join("\n", lines));
    }

    static void show(Object value, int most) throws Exception {
        if (value instanceof String text) {
            show(text.getBytes(StandardCharsets.UTF_8), most);
        } else if (value instanceof byte[] bytes) {
            lines.add("x" + bytes.length + " " + HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, 4096)));
        } else if (value instanceof List<?> list) {
            lines.add("[" + list.size());
            for (int at = 0; at < list.size(); at += list.size() / most + 1) show(list.get(at), most);
        } else if (value instanceof Enum) {
            show(value.getClass().getMethod("id").invoke(value), most);
        } else if (value instanceof Boolean flag) {
            lines.add(flag ? "1" : "0");
        } else if (value instanceof Float number) {
            show(number.doubleValue(), most);
        } else if (!(value instanceof KaitaiStruct)) {
            lines.add(String.valueOf(value));
        } else if (seen.contains(value)) {
            lines.add("seen");
        } else {
            showNode(value);
        }
    }

    static void showNode(Object node) throws Exception {
        seen.add(node);
        String[] row = types.get(node.getClass().getName().replace('$', '.'));
        lines.add("{" + row[0]);
        for (int at = 2; at < row.length; at++) {
            try {
                show(node.getClass().getMethod(row[at]).invoke(node), Integer.parseInt(row[1]));
            } catch (InvocationTargetException error) {
                lines.add("error " + error.getCause());
            }
        }
    }
}
