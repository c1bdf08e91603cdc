// java -cp none Compile.java CLASSES FILE < FILE
// Compiles a solution into the folder CLASSES, and names the class to run in CLASSES/main-class.
// The text comes on stdin, because Java cannot open a file whose name the locale cannot spell.
// The class path keeps the files of the caller's folder out of this program.
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.util.*;
import java.io.*;
import java.nio.file.Files;
import java.util.*;
import java.util.function.Predicate;
import javax.lang.model.element.*;
import javax.lang.model.util.*;
import javax.tools.*;

class Compile {
    static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    static final DiagnosticListener<JavaFileObject> SILENT = ignored -> {};

    enum Scope { ALONE, WITH_NEIGHBOURS }

    public static void main(String[] words) throws IOException {
        File classes = new File(words[0]);
        Source solution = Source.solution(new File(words[1]), System.in.readAllBytes());
        classes.mkdirs();

        // Alone first, as on a judge, so that a stray Queue.java cannot hide java.util.Queue.
        for (Scope scope : Scope.values()) {
            JavacTask task = (JavacTask) JAVAC.getTask(null, new Neighbours(solution, scope),
                scope == Scope.ALONE ? SILENT : null,
                List.of("-nowarn", "-proc:none", "-d", classes.getPath()), null, List.of(solution));
            MainClasses mains = new MainClasses(solution, task.getElements());
            task.addTaskListener(mains);
            if (task.call()) {
                Files.write(new File(classes, "main-class").toPath(), mains.best().getBytes());
                return;
            }
        }
        System.exit(1);
    }
}

// A source file under its own name, whatever its classes are called.
class Source extends SimpleJavaFileObject {
    final File file;
    final String packageName;
    private final byte[] given; // Null for a neighbour, which is read only if it is used.

    Source(File file, String packageName, byte[] given) {
        super(file.toURI(), Kind.SOURCE);
        this.file = file;
        this.packageName = packageName;
        this.given = given;
    }

    static Source solution(File file, byte[] text) throws IOException {
        JavacTask parser = (JavacTask) Compile.JAVAC.getTask(
            null, null, Compile.SILENT, null, null, List.of(new Source(file, "", text)));
        Object declared = parser.parse().iterator().next().getPackageName();
        return new Source(file, Objects.toString(declared, ""), text);
    }

    String stem() {
        return file.getName().replaceFirst("[.]java$", "");
    }

    @Override
    public String getName() {
        return file.getPath();
    }

    // A comment in another encoding is only garbled, but javac would refuse a byte-order mark.
    @Override
    public CharSequence getCharContent(boolean ignoreErrors) throws IOException {
        try (var in = given != null ? new ByteArrayInputStream(given) : new FileInputStream(file)) {
            return new String(in.readAllBytes(), UTF_8).replace("\uFEFF", "");
        }
    }

    @Override
    public boolean isNameCompatible(String className, Kind kind) {
        return !className.endsWith("-info"); // Those describe a module or a package.
    }
}

// Stands in for the class path. It offers only sources, so no stale class is ever used.
// As with javac, a class is looked for in the file of its name.
class Neighbours extends ForwardingJavaFileManager<JavaFileManager> {
    private final Source solution;
    private final Compile.Scope scope;

    Neighbours(Source solution, Compile.Scope scope) {
        super(Compile.JAVAC.getStandardFileManager(null, null, null));
        this.solution = solution;
        this.scope = scope;
    }

    @Override
    public Iterable<JavaFileObject> list(Location location, String packageName,
        Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
        if (location != StandardLocation.CLASS_PATH) {
            return super.list(location, packageName, kinds, recurse);
        }
        if (scope == Compile.Scope.ALONE) return List.of();
        File[] files = folderOf(packageName).listFiles((folder, name) -> name.endsWith(".java"));
        if (files == null) return List.of();
        List<JavaFileObject> sources = new ArrayList<>();
        for (File file : files) sources.add(new Source(file, packageName, null));
        return sources;
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        if (!(file instanceof Source)) return super.inferBinaryName(location, file);
        Source source = (Source) file;
        return source.packageName + (source.packageName.isEmpty() ? "" : ".") + source.stem();
    }

    // The solution may lie in its package's folders, or have been moved out of them.
    private File folderOf(String packageName) throws IOException {
        File home = new File(Objects.toString(solution.file.getParent(), "."));
        if (packageName.equals(solution.packageName)) return home;
        boolean inItsFolders = home.getCanonicalPath().endsWith(
            File.separator + solution.packageName.replace('.', File.separatorChar));
        File root = inItsFolders
            ? new File(home, solution.packageName.replaceAll("[^.]+[.]?", "../"))
            : home;
        return new File(root, packageName.replace('.', File.separatorChar));
    }
}

// The classes that have a main, in the solution's own file.
class MainClasses implements TaskListener {
    private final Source solution;
    private final Elements elements;
    private final Map<String, TypeElement> found = new TreeMap<>(); // By the name that java takes.

    MainClasses(Source solution, Elements elements) {
        this.solution = solution;
        this.elements = elements;
    }

    @Override
    public void finished(TaskEvent event) {
        if (event.getKind() == TaskEvent.Kind.ANALYZE
            && event.getSourceFile().toUri().equals(solution.toUri())) {
            search(event.getTypeElement());
        }
    }

    // CodinGame's is Solution and goorm's is Main.
    String best() {
        prefer(type -> isCalled(type, "Solution") || isCalled(type, "Main"));
        prefer(type -> type.getModifiers().contains(Modifier.PUBLIC));
        prefer(type -> isCalled(type, "Main"));
        prefer(type -> isCalled(type, solution.stem()));
        if (found.isEmpty()) refuse("no class has a public static void main(String[] args)");
        if (found.size() > 1) {
            refuse("each of " + found.keySet() + " has a main: call one Solution or Main");
        }
        return found.keySet().iterator().next();
    }

    private void search(TypeElement type) {
        for (ExecutableElement method : ElementFilter.methodsIn(elements.getAllMembers(type))) {
            if (isMain(method)) found.put(elements.getBinaryName(type).toString(), type);
        }
        ElementFilter.typesIn(type.getEnclosedElements()).forEach(this::search);
    }

    private static boolean isMain(ExecutableElement method) {
        if (!isCalled(method, "main")) return false;
        if (Runtime.version().feature() >= 25) return true; // It need not be public or static.
        return method.getModifiers().containsAll(Set.of(Modifier.PUBLIC, Modifier.STATIC))
            && method.asType().toString().matches("\\(java.lang.String(\\[]|\\.{3})\\)void");
    }

    private static boolean isCalled(Element element, String name) {
        return element.getSimpleName().contentEquals(name);
    }

    private void prefer(Predicate<TypeElement> quality) {
        if (found.values().stream().anyMatch(quality)) found.values().removeIf(quality.negate());
    }

    private void refuse(String fault) {
        System.err.println(solution.getName() + ": error: " + fault);
        System.exit(1);
    }
}
