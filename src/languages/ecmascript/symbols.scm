; What JavaScript and TypeScript share.

(function_declaration name: (_) @name) @function
(generator_function_declaration name: (_) @name) @function
(class_declaration name: (_) @name) @class
((method_definition name: (_) @name) @method (#strip! @name "^[\"']|[\"']$|(?<=^\\[)Symbol\\."))
(decorator) @prelude

(variable_declarator name: (identifier) @name value: [(arrow_function) (function_expression) (generator_function)]) @function
(variable_declarator name: (identifier) @name value: (class)) @class
((pair key: [(property_identifier) (string)] @name value: [(arrow_function) (function_expression) (generator_function)]) @method
  (#strip! @name "^[\"']|[\"']$"))

(export_statement "default" @name value: [(arrow_function) (function_expression !name) (generator_function !name)]) @function
(export_statement "default" @name value: (class !name)) @class

; `module.exports = function run() {}` goes by the function's own name.
((assignment_expression left: (member_expression) @taken right: (function_expression name: (_) @name)) @function
  (#eq? @taken "module.exports"))
((assignment_expression left: (member_expression) @taken right: (class name: (_) @name)) @class
  (#eq? @taken "module.exports"))

; `Cart.prototype.total = function () {}`, `exports.run = () => {}`
((assignment_expression
  left: [(identifier) (member_expression)] @name
  right: [(arrow_function) (function_expression) (generator_function)]) @function
  (#strip! @name "^(module\\.)?exports\\.|^module\\.|^this\\.|\\.prototype\\b|^.*[)\\]]\\."))
((assignment_expression left: [(identifier) (member_expression)] @name right: (class)) @class
  (#strip! @name "^(module\\.)?exports\\.|^module\\.|^this\\."))
((assignment_expression left: (member_expression) @name right: (object)) @class
  (#match? @name "^\\w+\\.prototype$")
  (#strip! @name "\\.prototype$"))

; Imports by `require` are not definitions.
((variable_declarator
  name: (identifier) @name
  value: [(call_expression function: (identifier) @_callee) (member_expression object: (call_expression function: (identifier) @_callee))])
  (#eq? @_callee "require"))

(program (lexical_declaration "const" (variable_declarator name: (identifier) @name) @constant))
(export_statement (lexical_declaration "const" (variable_declarator name: (identifier) @name) @constant))
(program (lexical_declaration "let" (variable_declarator name: (identifier) @name) @variable))
(program (variable_declaration (variable_declarator name: (identifier) @name) @variable))
(export_statement (_ (variable_declarator name: (identifier) @name) @variable))
(export_statement
  (_ (variable_declarator name: (object_pattern [(shorthand_property_identifier_pattern) @name (pair_pattern value: (identifier) @name)])) @constant))
((program (expression_statement (assignment_expression left: (member_expression) @name right: (_) @_value) @constant))
  (#match? @name "^(module\\.)?exports\\.\\w+$")
  (#not-match? @_value "^([\\w.]+$|void 0|require\\(|exports\\.)")
  (#strip! @name "^.*\\."))

; Local functions behind a wrapper that returns them.
((variable_declarator
  name: (identifier) @name
  value: (call_expression function: (_) @_wrapper arguments: (arguments . [(arrow_function) (function_expression)]))) @function
  (#match? @_wrapper "^(\\w+\\.)?(useCallback|memo|forwardRef|debounce|throttle|memoize|once)$"))

; Suites and tests, by their titles: `it("…")`, `it.skip("…")`, `it.each(cases)("…")`.
((call_expression
  function: [(identifier) @_runner (member_expression object: (identifier) @_runner) (call_expression function: (member_expression object: (identifier) @_runner))]
  arguments: (arguments . [(string) (template_string)] @name [(arrow_function) (function_expression)])) @section
  (#any-of? @_runner "describe" "it" "test" "suite" "context")
  (#strip! @name "^.|.$"))
