// Prints path, line and name of each type and method in some files, as Groovy's compiler sees them.
import org.codehaus.groovy.control.SourceUnit

for (path in args) {
    def unit = SourceUnit.create(path, new File(path).text)
    try {
        unit.parse()
        unit.completePhase()
        unit.convert()
    } catch (Exception ignored) {
        println "$path\t0\t"
        continue
    }
    for (type in unit.AST.classes) {
        if (type.name =~ /\$\d/) continue
        def name = type.name.tokenize('.$').last()
        if (!type.script) println "$path\t$type.lineNumber\t$name"
        for (method in type.methods + type.declaredConstructors) {
            if (method.lineNumber > 0) println "$path\t$method.lineNumber\t${method.name == '<init>' ? name : method.name}"
        }
    }
}
