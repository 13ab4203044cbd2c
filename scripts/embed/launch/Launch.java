// java -cp FOLDER Launch FOLDER main|solution [ARGUMENT ...] < CASE
//
// Runs whichever class in FOLDER has that method, since judges differ on its name. `solution` is called
// with the case's JSON values, as Programmers does, and its result is printed.

import java.io.*;
import java.lang.reflect.Array;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

public class Launch {
    private static String input;
    private static int at;

    public static void main(String[] words) throws Exception {
        Method method = find(new File(words[0]), "", words[1]);
        if (method == null) throw new NoSuchMethodException(words[1]);
        method.setAccessible(true);
        if (words[1].equals("main")) {
            method.invoke(null, (Object) Arrays.copyOfRange(words, 2, words.length));
            return;
        }
        input = new String(System.in.readAllBytes(), StandardCharsets.UTF_8);
        Class<?>[] types = method.getParameterTypes();
        Object[] arguments = new Object[types.length];
        for (int nth = 0; nth < types.length; nth++) arguments[nth] = read(types[nth]);
        // Whatever the class itself prints is no part of its answer.
        PrintStream answer = System.out;
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
        constructor.setAccessible(true);
        StringBuilder text = new StringBuilder();
        write(text, method.invoke(constructor.newInstance(), arguments));
        answer.write(text.append('\n').toString().getBytes(StandardCharsets.UTF_8));
        answer.flush();
    }

    private static Method find(File folder, String prefix, String name) throws Exception {
        for (File file : folder.listFiles()) {
            String whole = prefix.concat(file.getName());
            Method found = file.isDirectory() ? find(file, whole.concat("."), name) : null;
            if (whole.endsWith(".class") && !whole.equals("Launch.class")) {
                for (Method method : Class.forName(whole.replace(".class", ""), false, Launch.class.getClassLoader()).getDeclaredMethods()) {
                    boolean isBetter = found == null || Modifier.isPublic(method.getModifiers());
                    if (method.getName().equals(name) && isBetter) found = method;
                }
            }
            if (found != null) return found;
        }
        return null;
    }

    private static char peek() {
        while (" \t\r\n,".indexOf(input.charAt(at)) >= 0) at++;
        return input.charAt(at);
    }

    private static Object read(Class<?> type) {
        char first = peek();
        if (type.isArray()) {
            if (first != '[') throw new IllegalArgumentException("expected a list");
            List<Object> items = new ArrayList<>();
            for (at++; peek() != ']'; ) items.add(read(type.getComponentType()));
            at++;
            Object array = Array.newInstance(type.getComponentType(), items.size());
            for (int nth = 0; nth < items.size(); nth++) Array.set(array, nth, items.get(nth));
            return array;
        }
        if (type == String.class) return readString();
        int start = at;
        while (at < input.length() && " \t\r\n,]".indexOf(input.charAt(at)) < 0) at++;
        String word = input.substring(start, at);
        if (type == int.class) return Integer.valueOf(word);
        if (type == long.class) return Long.valueOf(word);
        if (type == double.class) return Double.valueOf(word);
        return Boolean.valueOf(word);
    }

    private static String readString() {
        if (input.charAt(at++) != '"') throw new IllegalArgumentException("expected a string");
        StringBuilder text = new StringBuilder();
        for (char letter; (letter = input.charAt(at++)) != '"'; text.append(letter)) {
            if (letter != '\\') continue;
            letter = input.charAt(at++);
            int escape = "bfnrt".indexOf(letter);
            if (escape >= 0) letter = "\b\f\n\r\t".charAt(escape);
            else if (letter == 'u') letter = (char) Integer.parseInt(input.substring(at, at += 4), 16);
        }
        return text.toString();
    }

    private static void write(StringBuilder text, Object value) {
        if (value instanceof Collection) value = ((Collection<?>) value).toArray();
        if (value.getClass().isArray()) {
            text.append('[');
            for (int nth = 0; nth < Array.getLength(value); nth++) write(text.append(nth > 0 ? "," : ""), Array.get(value, nth));
            text.append(']');
        } else if (value instanceof CharSequence) {
            text.append('"');
            for (char letter : value.toString().toCharArray()) {
                if (letter < ' ' || letter == '"' || letter == '\\') text.append(String.format("\\u%04x", (int) letter));
                else text.append(letter);
            }
            text.append('"');
        } else {
            text.append(value);
        }
    }
}
