// Prints path, line and name of each type and method in some files, as javac sees them.
import com.sun.source.tree.*;
import com.sun.source.util.*;
import javax.tools.ToolProvider;

class Definitions {
  public static void main(String[] paths) throws Exception {
    var compiler = ToolProvider.getSystemJavaCompiler();
    var files = compiler.getStandardFileManager(null, null, null);
    var task = (JavacTask) compiler.getTask(null, files, null, null, null, files.getJavaFileObjects(paths));
    for (var unit : task.parse()) {
      new TreeScanner<Void, String>() {
        void print(Tree tree, String name) {
          long line = unit.getLineMap().getLineNumber(Trees.instance(task).getSourcePositions().getStartPosition(unit, tree));
          if (!name.isEmpty()) System.out.println(unit.getSourceFile().getName() + "\t" + line + "\t" + name);
        }

        public Void visitClass(ClassTree tree, String owner) {
          print(tree, tree.getSimpleName().toString());
          return super.visitClass(tree, tree.getSimpleName().toString());
        }

        public Void visitMethod(MethodTree tree, String owner) {
          print(tree, tree.getReturnType() == null ? owner : tree.getName().toString());
          return super.visitMethod(tree, owner);
        }
      }.scan(unit, "");
    }
  }
}
