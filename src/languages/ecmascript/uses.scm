; What JavaScript and TypeScript share.

[(identifier) (shorthand_property_identifier)] @use
(member_expression object: (_) @receiver property: (_) @member)
(call_expression function: [(identifier) @call (member_expression property: (_) @call)])
(new_expression constructor: [(identifier) @call (member_expression property: (_) @call)])

; Destructuring reads a member of something.
(shorthand_property_identifier_pattern) @member @local
(pair_pattern key: (property_identifier) @member)

[(statement_block) (function_declaration) (function_expression) (arrow_function) (method_definition) (for_statement) (for_in_statement) (catch_clause)] @scope
(variable_declarator name: (identifier) @local value: (new_expression constructor: (_) @type))
(variable_declarator name: (identifier) @local)
(arrow_function parameter: (_) @local)
(array_pattern (identifier) @local)
(rest_pattern (identifier) @local)
(pair_pattern value: (identifier) @local)
(assignment_pattern left: (identifier) @local)
(for_in_statement left: (identifier) @local)
(catch_clause parameter: (identifier) @local)

[(import_statement) (export_clause)] @import
(import_statement (import_clause (named_imports (import_specifier name: (_) @imported alias: (_)? @alias))) source: (_) @module)
(import_statement (import_clause (namespace_import (identifier) @alias)) source: (_) @module)
(import_statement (import_clause (identifier) @alias) source: (_) @module)
((variable_declarator
  name: [(identifier) @alias (object_pattern [(shorthand_property_identifier_pattern) @imported (pair_pattern key: (_) @imported value: (identifier) @alias)])]
  value: (call_expression function: (identifier) @_callee arguments: (arguments (string) @module))) @import
  (#eq? @_callee "require"))
((variable_declarator
  name: (identifier) @alias
  value: (member_expression object: (call_expression function: (identifier) @_callee arguments: (arguments (string) @module)) property: (_) @imported)) @import
  (#eq? @_callee "require"))

; An export under another name, or from another module, is an import as far as others can tell.
((export_statement (export_clause (export_specifier name: (_) @imported alias: (_)? @alias)) source: (_) @module) (#set! exported))
((export_statement (export_clause (export_specifier name: (_) @imported alias: (_) @alias)) !source) (#set! exported))
((export_statement (namespace_export (identifier) @alias) source: (_) @module) (#set! exported))
((export_statement "*" @imported source: (_) @module) (#set! exported))
((export_statement "default" @alias [(identifier) @imported (function_declaration name: (_) @imported) (class_declaration name: (_) @imported)]) (#set! exported))
((assignment_expression left: (member_expression) @_target right: [(identifier) @imported (function_expression name: (_) @imported) (class name: (_) @imported)])
  (#eq? @_target "module.exports")
  (#set! alias "default")
  (#set! exported))
