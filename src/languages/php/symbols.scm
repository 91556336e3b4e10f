(class_declaration name: (_) @name) @class
(interface_declaration name: (_) @name) @interface
(trait_declaration name: (_) @name) @trait
(enum_declaration name: (_) @name) @enum
(function_definition name: (_) @name) @function
(method_declaration name: (_) @name) @method
(const_declaration (const_element . (name) @name)) @constant
(assignment_expression left: (variable_name (name) @name) right: [(arrow_function) (anonymous_function)]) @function
((function_call_expression function: (name) @_callee arguments: (arguments . (argument [(string) (encapsed_string)] @name))) @constant
  (#eq? @_callee "define")
  (#strip! @name "[\"']"))
