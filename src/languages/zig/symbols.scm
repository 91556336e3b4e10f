(function_declaration name: (_) @name) @function
(variable_declaration . (identifier) @name [(struct_declaration) (union_declaration) (opaque_declaration)]) @struct
(variable_declaration . (identifier) @name [(enum_declaration) (error_set_declaration)]) @enum

; Imports are not definitions.
((variable_declaration . (identifier) @name) @_import (#match? @_import "^[^{]*=\\s*@import\\("))
(variable_declaration "const" . (identifier) @name) @constant
(variable_declaration "var" . (identifier) @name) @variable
(block) @scope

((test_declaration [(string) (identifier)] @name) @section (#strip! @name "^\"|\"$"))
