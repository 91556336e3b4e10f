(function_declaration name: (method_index_expression table: (_) @owner method: (_) @name)) @method
(function_declaration name: [(identifier) (dot_index_expression)] @name) @function
(assignment_statement
  (variable_list . name: [(identifier) (dot_index_expression)] @name)
  (expression_list . value: (function_definition))) @function
(field name: (identifier) @name value: (function_definition)) @function

; Imports by `require` are not definitions.
((assignment_statement (variable_list . name: (identifier) @name) (expression_list . value: (_) @_value))
  (#match? @_value "^require\\b"))
(chunk (variable_declaration (assignment_statement (variable_list name: (identifier) @name))) @variable)
(chunk (assignment_statement (variable_list name: [(identifier) (dot_index_expression)] @name)) @variable)

; Suites and tests, by their titles.
((function_call name: (identifier) @_runner arguments: (arguments . (string content: (_) @name) (function_definition))) @section
  (#any-of? @_runner "describe" "it"))
