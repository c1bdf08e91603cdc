// Compile CLASSES FILE < FILE, on JDK 8 or later. compile_java.sh starts it.
// Compiles a solution into the folder CLASSES. There, main-class names the class to run, and
// remark tells the user what became of the source files beside it.
// The text comes on stdin, because Java cannot open a file whose name the locale cannot spell.
package checker; // So that no class of the user's can stand in for one of ours.

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.nio.file.*;
import java.util.*;
import java.util.function.Predicate;
import javax.annotation.processing.*;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.*;
import javax.lang.model.type.*;
import javax.lang.model.util.*;
import javax.tools.*;

class Compile {
    static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    static final int REFUSED = 3; // An exit code that java itself does not use.

    public static void main(String[] words) throws IOException {
        String classes = words[0];
        new File(classes).mkdirs();
        Source unplaced = new Source(new File(words[1]), "", Source.read(System.in));

        String errors = "";
        for (Scope scope : Scope.values()) {
            StringWriter said = new StringWriter();
            if (compile(unplaced, scope, classes, said)) return;
            if (errors.isEmpty()) errors = said.toString();
        }
        System.out.println(errors);
        System.exit(REFUSED);
    }

    static boolean compile(Source unplaced, Scope scope, String classes, Writer errors)
        throws IOException {
        Source solution = unplaced.inPackage(Outline.of(unplaced, scope).packageName);
        Neighbours files = new Neighbours(solution, scope);
        if (!files.task(errors, "-nowarn", "-proc:none", "-d", classes).call()) return false;
        Map<String, MainClass> mains = Outline.of(solution, scope).mains;
        MainClass.keepBest(solution, mains);
        if (mains.size() != 1) { // A stray String.java hides every main, so the next try may do.
            String fault = mains.isEmpty()
                ? "no class has a public static void main(String[] args)"
                : "each of " + mains.keySet() + " has a main: call one Solution or Main";
            errors.write(solution.getName() + ": error: " + fault);
            return false;
        }
        Files.write(Paths.get(classes, "main-class"), mains.keySet().iterator().next().getBytes());
        Files.write(Paths.get(classes, "remark"), files.remark().getBytes(UTF_8));
        return true;
    }
}

// What the compiler may use, in the order tried. Neighbours come first, as with javac, so the
// author's LinkedList.java wins over java.util.*. Alone, a stray Queue.java does no harm.
enum Scope { NEIGHBOURS, ALONE }

// A source file under its own name, whatever its classes are called.
class Source extends SimpleJavaFileObject {
    final File file;
    final String packageName;
    private final String given; // Null for a neighbour, which is read only if it is used.

    Source(File file, String packageName, String given) {
        super(file.toURI(), Kind.SOURCE);
        this.file = file;
        this.packageName = packageName;
        this.given = given;
    }

    Source inPackage(String name) {
        return new Source(file, name, given);
    }

    // A comment in another encoding is only garbled, but javac would refuse a byte-order mark.
    static String read(InputStream in) {
        try (Scanner whole = new Scanner(in, "UTF-8").useDelimiter("\\A")) {
            return whole.hasNext() ? whole.next().replace("\uFEFF", "") : "";
        }
    }

    String stem() {
        return file.getName().replaceFirst("(?i)[.]java$", "");
    }

    @Override
    public String getName() {
        return file.getPath();
    }

    @Override
    public CharSequence getCharContent(boolean ignoreErrors) throws IOException {
        return given != null ? given : read(new FileInputStream(file));
    }

    @Override
    public boolean isNameCompatible(String className, Kind kind) {
        return !className.endsWith("-info"); // Those describe a module or a package.
    }
}

// Stands in for the class path. As with javac, a class is looked for in the file of its name.
class Neighbours extends ForwardingJavaFileManager<JavaFileManager> {
    private final Source solution;
    private final Scope scope;
    private final Set<String> used = new TreeSet<>();

    Neighbours(Source solution, Scope scope) {
        super(Compile.JAVAC.getStandardFileManager(null, null, null));
        this.solution = solution;
        this.scope = scope;
    }

    JavaCompiler.CompilationTask task(Writer errors, String... options) {
        return Compile.JAVAC.getTask(
            errors, this, null, Arrays.asList(options), null, Arrays.asList(solution));
    }

    String remark() {
        if (!used.isEmpty()) {
            return "Also compiled: " + String.join(", ", used) + ". A judge takes only one file.";
        }
        if (scope == Scope.NEIGHBOURS) return "";
        return "The files beside it would break it, so it runs alone.";
    }

    @Override
    public Iterable<JavaFileObject> list(Location location, String packageName,
        Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
        if (location != StandardLocation.CLASS_PATH) {
            return super.list(location, packageName, kinds, recurse);
        }
        List<JavaFileObject> found = new ArrayList<>();
        File[] files = scope == Scope.NEIGHBOURS ? folderOf(packageName).listFiles() : null;
        for (File file : files != null ? files : new File[0]) {
            if (file.getName().endsWith(".java")) found.add(new Source(file, packageName, null));
        }
        return found;
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        if (!(file instanceof Source)) return super.inferBinaryName(location, file);
        Source source = (Source) file;
        return source.packageName + (source.packageName.isEmpty() ? "" : ".") + source.stem();
    }

    @Override
    public JavaFileObject getJavaFileForOutput(Location location, String className,
        JavaFileObject.Kind kind, FileObject source) throws IOException {
        if (source != null && source != solution) {
            used.add(Paths.get(source.getName()).normalize().toString());
        }
        return super.getJavaFileForOutput(location, className, kind, source);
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

// The package of the solution's own file, and its classes that have a main.
// It is an annotation processor, because JDK 8 has no other standard way to ask the compiler.
@SupportedAnnotationTypes("*")
class Outline extends AbstractProcessor {
    String packageName = "";
    final Map<String, MainClass> mains = new TreeMap<>(); // By the name that java takes.

    static Outline of(Source solution, Scope scope) {
        Outline outline = new Outline();
        JavaCompiler.CompilationTask task =
            new Neighbours(solution, scope).task(new StringWriter(), "-proc:only");
        task.setProcessors(Arrays.asList(outline));
        task.call();
        return outline;
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        ElementFilter.typesIn(round.getRootElements()).forEach(this::search);
        return false;
    }

    private void search(TypeElement type) {
        Elements elements = processingEnv.getElementUtils();
        packageName = elements.getPackageOf(type).getQualifiedName().toString();
        for (ExecutableElement method : ElementFilter.methodsIn(elements.getAllMembers(type))) {
            if (isMain(method))
                mains.put(elements.getBinaryName(type).toString(), new MainClass(type));
        }
        ElementFilter.typesIn(type.getEnclosedElements()).forEach(this::search);
    }

    private boolean isMain(ExecutableElement method) {
        if (!method.getSimpleName().contentEquals("main")) return false;
        if (method.getReturnType().getKind() != TypeKind.VOID) return false;
        Set<Modifier> modifiers = method.getModifiers();
        boolean allowsShortMain = SourceVersion.latest().ordinal() >= 25; // Such as void main().
        if (allowsShortMain && !modifiers.contains(Modifier.PRIVATE)) {
            return takesWords(method) || method.getParameters().isEmpty();
        }
        return takesWords(method) && modifiers.contains(Modifier.PUBLIC)
            && modifiers.contains(Modifier.STATIC);
    }

    private boolean takesWords(ExecutableElement method) {
        Types types = processingEnv.getTypeUtils();
        TypeMirror word =
            processingEnv.getElementUtils().getTypeElement("java.lang.String").asType();
        return method.getParameters().size() == 1
            && types.isSameType(method.getParameters().get(0).asType(), types.getArrayType(word));
    }
}

class MainClass {
    final String name;
    final boolean isPublic;

    MainClass(TypeElement type) {
        name = type.getSimpleName().toString();
        isPublic = type.getModifiers().contains(Modifier.PUBLIC);
    }

    // CodinGame's is Solution and goorm's is Main.
    static void keepBest(Source solution, Map<String, MainClass> mains) {
        prefer(mains.values(), main -> main.name.equals("Solution") || main.name.equals("Main"));
        prefer(mains.values(), main -> main.isPublic);
        prefer(mains.values(), main -> main.name.equals("Main"));
        prefer(mains.values(), main -> main.name.equals(solution.stem()));
    }

    private static void prefer(Collection<MainClass> mains, Predicate<MainClass> quality) {
        if (mains.stream().anyMatch(quality)) mains.removeIf(quality.negate());
    }
}
