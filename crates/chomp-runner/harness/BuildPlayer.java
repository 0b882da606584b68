import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import javax.tools.*;

/**
 * Compiles a player, and writes the names of its classes that have a `main`, one on each line.
 * The arguments are the folder for the classes, the file for the names, the class path, the
 * player's own source, and its other sources. Java 8 must be able to run this.
 */
public class BuildPlayer {
    /** The name of each compiled class, with the source that it came from. */
    static final Map<String, FileObject> classes = new TreeMap<>();

    /** A learning system renames files, so a source's name need not be that of its class. */
    static class Source extends SimpleJavaFileObject {
        final String path;

        Source(String path) {
            super(new File(path).toURI(), Kind.SOURCE);
            this.path = path;
        }

        @Override public String getName() { return path; }

        @Override public boolean isNameCompatible(String name, Kind kind) {
            return !name.endsWith("-info");
        }

        @Override public CharSequence getCharContent(boolean lenient) throws IOException {
            return new String(Files.readAllBytes(Paths.get(path)), UTF_8);
        }
    }

    public static void main(String[] args) throws Exception {
        List<Source> sources = new ArrayList<>();
        for (int index = 3; index < args.length; index++) sources.add(new Source(args[index]));
        Source own = sources.get(0);
        new File(args[0]).mkdirs();
        // A file that the player does not use may be unfinished, so javac is asked without it too.
        Set<FileObject> faulty = new HashSet<>();
        String errors = compile(sources, args, faulty), left = errors;
        while (left != null && !faulty.contains(own) && sources.removeAll(faulty)) {
            left = compile(sources, args, faulty);
        }
        if (left != null) {
            System.err.write(errors.getBytes(UTF_8));
            System.exit(1);
        }

        List<URL> path = new ArrayList<>();
        for (String part : args[2].split(File.pathSeparator)) path.add(new File(part).toURI().toURL());
        ClassLoader loader = new URLClassLoader(path.toArray(new URL[0]));
        List<String> all = new ArrayList<>(), inOwn = new ArrayList<>();
        for (String name : classes.keySet()) {
            if (!hasMain(name, loader)) continue;
            all.add(name);
            if (classes.get(name) == own) inOwn.add(name);
        }
        Files.write(Paths.get(args[1]), inOwn.isEmpty() ? all : inOwn, UTF_8);
    }

    /** Gives the errors and adds their files to `faulty`, or gives null if there are none. */
    static String compile(List<Source> sources, String[] args, Set<FileObject> faulty) {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        JavaFileManager standard = javac.getStandardFileManager(null, null, UTF_8);
        JavaFileManager files = new ForwardingJavaFileManager<JavaFileManager>(standard) {
            @Override public JavaFileObject getJavaFileForOutput(
                    Location place, String name, JavaFileObject.Kind kind, FileObject source) throws IOException {
                classes.put(name, source);
                return super.getJavaFileForOutput(place, name, kind, source);
            }
        };
        classes.clear();
        DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
        List<String> options = Arrays.asList("-d", args[0], "-cp", args[2], "-proc:none");
        if (javac.getTask(null, files, said, options, null, sources).call()) return null;
        StringBuilder errors = new StringBuilder();
        for (Diagnostic<? extends JavaFileObject> one : said.getDiagnostics()) {
            if (one.getKind() != Diagnostic.Kind.ERROR) continue;
            errors.append(one).append('\n');
            faulty.add(one.getSource());
        }
        return errors.toString();
    }

    /** This loads the class, and runs none of its code. */
    static boolean hasMain(String name, ClassLoader loader) {
        try {
            for (Method method : Class.forName(name, false, loader).getDeclaredMethods()) {
                boolean takesArguments = Arrays.equals(method.getParameterTypes(), new Object[] {String[].class});
                if (method.getName().equals("main") && (takesArguments || method.getParameterCount() == 0)) return true;
            }
        } catch (ClassNotFoundException | LinkageError unusable) {
            // Java could not start it either.
        }
        return false;
    }
}
