# Prints path, line and name of each function, type and method in some files, as PowerShell's parser sees them or,
# for C#, the Roslyn that comes with it.
Add-Type -AssemblyName Microsoft.CodeAnalysis.CSharp
foreach ($path in $args) {
    if ($path -like '*.cs') {
        # With every symbol that the file tests, and with none, so that both branches of an #if count.
        $text = [IO.File]::ReadAllText($path)
        $symbols = [string[]]@([regex]::Matches($text, '(?<=#if .*)\b[A-Z]\w+').Value)
        $options = [Microsoft.CodeAnalysis.CSharp.CSharpParseOptions]::Default
        $found = foreach ($each in $options, $options.WithPreprocessorSymbols($symbols -ne $null -as [string[]])) {
            foreach ($node in [Microsoft.CodeAnalysis.CSharp.CSharpSyntaxTree]::ParseText($text, $each).GetRoot().DescendantNodes()) {
                if ($node.GetType().Name -notmatch '^((Class|Struct|Interface|Enum|Record|Delegate|Method|(Con|De)structor)Declaration|LocalFunction)') { continue }
                "$path`t$($node.Identifier.GetLocation().GetLineSpan().StartLinePosition.Line + 1)`t$($node.Identifier.Text)"
            }
        }
        $found | Select-Object -Unique
        continue
    }
    $file = [System.Management.Automation.Language.Parser]::ParseFile($path, [ref]$null, [ref]$null)
    foreach ($node in $file.FindAll({ $args[0].GetType().Name -in 'FunctionDefinitionAst', 'TypeDefinitionAst' }, $true)) {
        "$path`t$($node.Extent.StartLineNumber)`t$($node.Name -replace '^\w+:')"
    }
}
