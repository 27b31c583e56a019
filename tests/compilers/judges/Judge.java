import java.io.PrintStream;
import java.io.StringWriter;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Takes pairs of a folder and a method's name. Compiles each folder's Solution.java, all in one
 * virtual machine, and runs it on the dungeons of the input. The results go into that folder.
 */
class Judge {
  public static void main(String[] args) throws Exception {
    List<int[][]> dungeons = new ArrayList<>();
    for (var words = new Scanner(System.in); words.hasNextInt(); ) {
      var dungeon = new int[words.nextInt()][words.nextInt()];
      for (var row : dungeon) Arrays.setAll(row, column -> words.nextInt());
      dungeons.add(dungeon);
    }
    for (int at = 0; at < args.length; at += 2) {
      var folder = Path.of(args[at]);
      if (!compile(folder)) continue;
      System.setOut(new PrintStream(folder.resolve("printed").toFile(), "UTF-8"));
      var entry = find(folder, args[at + 1]);
      for (var dungeon : dungeons) run(entry, Arrays.stream(dungeon).map(int[]::clone).toArray(int[][]::new));
      System.out.close();
    }
  }

  static boolean compile(Path folder) throws Exception {
    var path = folder.resolve("Solution.java");
    var text = Files.readString(path);
    var source = new SimpleJavaFileObject(path.toUri(), JavaFileObject.Kind.SOURCE) {
      public CharSequence getCharContent(boolean ignoreErrors) { return text; }
      // A public class may have any name.
      public boolean isNameCompatible(String name, Kind kind) { return !name.contains("-"); }
    };
    var errors = new StringWriter();
    var options = List.of("-d", folder.toString(), "-proc:none");
    if (ToolProvider.getSystemJavaCompiler().getTask(errors, null, null, options, null, List.of(source)).call()) return true;
    Files.writeString(folder.resolve("refused"), errors.toString());
    return false;
  }

  static Method find(Path folder, String name) throws Exception {
    var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()});
    for (var file : folder.toFile().list((parent, child) -> child.endsWith(".class")))
      for (var method : loader.loadClass(file.replace(".class", "")).getDeclaredMethods())
        if (method.getName().equals(name) && Arrays.equals(method.getParameterTypes(), new Class<?>[] {int[][].class}))
          return method;
    throw new NoSuchMethodException(folder + ": " + name);
  }

  /** An inner class needs an object of the class around it. */
  static Object instanceOf(Class<?> type) throws Exception {
    var outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
    var constructor = outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
    constructor.setAccessible(true);
    return outer == null ? constructor.newInstance() : constructor.newInstance(instanceOf(outer));
  }

  static void run(Method entry, int[][] dungeon) throws Exception {
    try {
      var solution = Modifier.isStatic(entry.getModifiers()) ? null : instanceOf(entry.getDeclaringClass());
      entry.setAccessible(true);
      System.out.print("=> " + entry.invoke(solution, (Object) dungeon) + "\n");
    } catch (InvocationTargetException | ExceptionInInitializerError thrown) {
      var frames = Arrays.stream(thrown.getCause().getStackTrace());
      var own = frames.filter(frame -> "Solution.java".equals(frame.getFileName())).findFirst();
      System.out.print("=> crash " + thrown.getCause() + " in " + own + "\n");
    }
  }
}
