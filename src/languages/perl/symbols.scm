(package_statement name: (_) @name) @module
(class_statement name: (_) @name) @class
(subroutine_declaration_statement name: (_) @name body: (_)) @function
(method_declaration_statement name: (_) @name) @method

((use_statement module: (_) @_pragma (list_expression . (autoquoted_bareword) @name)) @constant (#eq? @_pragma "constant"))
((use_statement module: (_) @_pragma (anonymous_hash_expression 
  [(list_expression (autoquoted_bareword) @name @constant) (list_expression (list_expression (autoquoted_bareword) @name @constant))]))
  (#eq? @_pragma "constant"))

; An attribute of Moose, Moo or Mojo.
((ambiguous_function_call_expression
  function: (_) @_maker
  arguments: [(string_literal) @name (list_expression . [(autoquoted_bareword) (string_literal)] @name)]) @method
  (#eq? @_maker "has")
  (#strip! @name "[\"'+]"))
((ambiguous_function_call_expression function: (_) @_runner arguments: (list_expression . (string_literal) @name)) @section
  (#eq? @_runner "subtest")
  (#strip! @name "^.|.$"))
