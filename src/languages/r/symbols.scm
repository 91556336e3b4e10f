((binary_operator lhs: [(identifier) (string) (extract_operator)] @name operator: ["<-" "<<-" "="] rhs: (function_definition)) @function
  (#strip! @name "^.*\\$|[`\"']"))
((binary_operator lhs: (identifier) @name operator: ["<-" "="] rhs: (call function: (_) @_maker)) @class
  (#match? @_maker "(^|:)(R6Class|setRefClass|new_class|ggproto)$"))
((call function: (_) @_maker arguments: (arguments . (argument value: (string (string_content) @name)))) @class
  (#match? @_maker "(^|:)setClass$"))
((call function: (_) @_maker arguments: (arguments . (argument value: (string (string_content) @name)))) @function
  (#match? @_maker "(^|:)set(Generic|Method)$"))

; The methods of a class are the functions in its lists.
((call function: (identifier) @_list arguments: (arguments (argument name: (identifier) @name value: (function_definition)) @function))
  (#eq? @_list "list"))

((program (binary_operator lhs: (identifier) @name operator: ["<-" "="]) @variable) (#strip! @name "`"))

((call function: (identifier) @_runner arguments: (arguments . (argument value: (string (string_content) @name)))) @section
  (#any-of? @_runner "test_that" "describe" "it"))
