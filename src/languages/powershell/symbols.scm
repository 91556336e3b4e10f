((function_statement (function_name) @name) @function (#strip! @name "^\\w+:"))
(class_statement . (simple_name) @name) @class
(enum_statement . (simple_name) @name) @enum
(class_method_definition (simple_name) @name) @method

((command
  command_name: (command_name) @_runner
  command_elements: (command_elements . (command_argument_sep) . (_) @name)) @section
  (#any-of? @_runner "Describe" "Context" "It")
  (#match? @name "^[\"']")
  (#strip! @name "^.|.$"))
