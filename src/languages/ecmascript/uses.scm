; What JavaScript and TypeScript share.

; Names
[(identifier) (shorthand_property_identifier)] @use
(member_expression object: (_) @receiver property: (_) @member)
(subscript_expression object: (_) @receiver index: (string . (string_fragment) @member .)) @access
((binary_expression left: (string . (string_fragment) @member .) operator: "in" right: (_) @receiver) (#set! apart))
(statement_identifier) @label

; A test's spy names a member, and its mock has the exports of a module.
((call_expression function: (member_expression property: (_) @_callee) arguments: (arguments . (_) @receiver . (string . (string_fragment) @member .)))
  (#any-of? @_callee "spyOn" "spy" "stub")
  (#set! apart))
((call_expression
  function: (member_expression property: (_) @_callee)
  arguments: (arguments . (string) @module @type . (arrow_function body: [(parenthesized_expression (object) @target) (statement_block (return_statement (object) @target))])))
  (#any-of? @_callee "mock" "doMock" "module"))

; Expressions
((call_expression function: (identifier) @_callee arguments: (arguments . (string) @module @same)) @expression (#eq? @_callee "require"))
(call_expression function: (import) arguments: (arguments . (string) @module @same)) @expression
(call_expression function: (_) @callee arguments: (arguments) @arguments) @expression
(call_expression function: (_) @callee arguments: (template_string) @item @spread) @expression
((new_expression constructor: (_) @callee arguments: (_)? @arguments) @expression (#set! new))
(subscript_expression object: (_) @indexed) @expression
(parenthesized_expression . (_) @same) @expression
((await_expression (_) @same) @expression (#set! take "awaited"))
(ternary_expression consequence: (_) @same alternative: (_) @same) @expression
(binary_expression left: (_) @same operator: ["||" "??"] right: (_) @same) @expression
(binary_expression operator: "&&" right: (_) @same) @expression
(assignment_expression left: (_) @target right: (_) @value @same) @expression
(augmented_assignment_expression left: (_) @target operator: ["||=" "??="] right: (_) @value @same) @expression
((array) @expression @items (#set! library "list"))
((spread_element (_) @same) @expression @spread (#set! take "iterated"))
[(string) (template_string) (number) (regex) (true) (false)] @plain
[(null) (undefined)] @nothing

; Functions and types
[(statement_block) (for_statement) (for_in_statement) (catch_clause) (switch_body)] @scope
([(function_declaration name: (_) @name) (generator_function_declaration name: (_) @name)] @function (#set! rebindsSelf))
((method_definition name: [(property_identifier) (private_property_identifier)] @name) @function (#set! rebindsSelf))
([(method_definition) (function_expression) (generator_function)] @function (#set! rebindsSelf))
((method_definition "get" name: (_) @marked) (#set! getter))
((method_definition "set" name: (_) @marked) (#set! setter))
(function_expression name: (_) @local) @value
(arrow_function) @function
(arrow_function parameter: (_) @local @parameter)
(arrow_function body: (_) @return)
(return_statement (_) @return)
(yield_expression (_) @yield)
(class_declaration name: (_) @name) @class
(class name: (_)? @name) @class

; Objects
((assignment_expression left: (member_expression property: (_) @_name) @owner right: (object) @extension) (#eq? @_name "prototype"))
(object) @object
(object (pair key: [(property_identifier) @key @local (string . (string_fragment) @key @local .)] value: (_) @entry @value)) @keyed
((object (shorthand_property_identifier) @key @local @value) @keyed (#set! shorthand))
(object (method_definition name: (property_identifier) @key) @entry) @keyed
(object (spread_element (_) @base))

; Variables
((variable_declaration (variable_declarator name: (identifier) @local)) (#set! hoisted))
(variable_declarator name: (identifier) @local)
(variable_declarator name: (_) @target value: (_) @value)
((for_in_statement left: (_) @target operator: "of" right: (_) @value) (#set! take "iterated"))
(for_in_statement kind: _ left: (identifier) @local)
(catch_clause parameter: (identifier) @local)
(array_pattern) @pattern @items
(array_pattern (identifier) @local)
(rest_pattern (identifier) @local)
(pair_pattern value: (identifier) @local)
(assignment_pattern left: (identifier) @local)
(assignment_pattern left: (_) @part) @pattern
((assignment_pattern left: (_) @target right: (_) @value) (#set! default))
((object_pattern (pair_pattern key: (property_identifier) @key value: (_) @entry)) @keyed (#set! reads))
((object_pattern
  [(shorthand_property_identifier_pattern) @key @entry @local (object_assignment_pattern left: (shorthand_property_identifier_pattern) @key @entry @local)]) @keyed
  (#set! reads)
  (#set! shorthand))
(object_pattern (rest_pattern (_) @part)) @pattern

; Members and exports that are declared by assigning to them
((assignment_expression left: (member_expression object: (this) property: (_) @field) right: (_) @value) (#set! assigned))
((assignment_expression left: (member_expression object: (_) @owner property: (_) @name) right: [(function_expression) (generator_function)] @function)
  (#not-match? @owner "^(this|module|(module\\.)?exports)$")
  (#set! assigned))
((assignment_expression left: (member_expression object: (_) @owner property: (_) @name @marked) right: (arrow_function) @function)
  (#not-match? @owner "^(this|module|(module\\.)?exports)$")
  (#set! assigned))
((member_expression object: (identifier) @module) (#eq? @module "exports") (#set! module ""))
((member_expression object: (member_expression object: (identifier) @_module) @module) (#eq? @_module "module") (#set! module ""))
((assignment_expression left: (member_expression object: (_) @_exports property: (_) @local) right: (_) @value)
  (#match? @_exports "^(module\\.)?exports$")
  (#set! exported))
((assignment_expression left: (member_expression property: (_) @local) @_exports right: (_) @value)
  (#eq? @_exports "module.exports")
  (#set! name "=")
  (#set! exported))
((export_statement "default" @local value: (_) @value) (#set! exported))

; Tests of a type
(binary_expression left: [(identifier) (member_expression)] @narrowed operator: "instanceof" right: (_) @type)
[(if_statement condition: (_) @guard consequence: (_) @guarded) (ternary_expression condition: (_) @guard consequence: (_) @guarded)]
(binary_expression left: (binary_expression operator: "instanceof") @guard operator: "&&" right: (_) @guarded)
(unary_expression operator: "!" argument: (parenthesized_expression)) @negated

; Imports
[(import_statement) (export_clause)] @import
(import_statement (import_clause (named_imports (import_specifier name: _ @imported alias: (_)? @alias))) source: (_) @module)
(import_statement (import_clause (namespace_import (identifier) @alias)) source: (_) @module)
((import_statement (import_clause (identifier) @alias) source: (_) @module) (#set! imported "default"))
((variable_declarator
  name: [(identifier) @alias (object_pattern [(shorthand_property_identifier_pattern) @imported (pair_pattern key: (_) @imported value: (identifier) @alias)])]
  value: [
    (call_expression function: (identifier) @_callee arguments: (arguments . (string) @module))
    (await_expression (call_expression function: (import) @_callee arguments: (arguments . (string) @module)))
  ]) @import
  (#any-of? @_callee "require" "import"))
((variable_declarator
  name: (identifier) @alias
  value: (member_expression object: (call_expression function: (identifier) @_callee arguments: (arguments . (string) @module)) property: (_) @imported)) @import
  (#eq? @_callee "require"))

; An export is an import as far as other files can tell.
((export_statement (export_clause (export_specifier name: _ @imported alias: _? @alias)) source: (_)? @module) (#set! exported))
((export_statement (namespace_export (identifier) @alias) source: (_) @module) (#set! exported))
(export_statement "*" source: (_) @module @wildcard)
((export_statement "default" @alias [(identifier) @imported (function_declaration name: (_) @imported) (class_declaration name: (_) @imported)]) (#set! exported))
((assignment_expression left: (member_expression object: (_) @_exports property: (_) @alias) right: (identifier) @imported)
  (#match? @_exports "^(module\\.)?exports$")
  (#set! exported))
((assignment_expression left: (member_expression property: (_) @alias) @_exports right: [(identifier) @imported (function_expression name: (_) @imported) (class name: (_) @imported)])
  (#eq? @_exports "module.exports")
  (#set! alias "=")
  (#set! exported))
((assignment_expression left: (member_expression) @_exports right: (object [(shorthand_property_identifier) @imported (pair key: (property_identifier) @alias value: (identifier) @imported)]))
  (#eq? @_exports "module.exports")
  (#set! exported))
