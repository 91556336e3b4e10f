(class_declaration "struct" name: (type_identifier) @name) @struct
(class_declaration "enum" name: (type_identifier) @name) @enum
((class_declaration "extension" name: (user_type) @name) @impl (#strip! @name "<.*"))
(class_declaration name: (type_identifier) @name) @class
(protocol_declaration name: (type_identifier) @name) @interface
(typealias_declaration (type_identifier) @name) @type
(associatedtype_declaration name: (type_identifier) @name) @type
((function_declaration "func" . (simple_identifier) @name) @function (#strip! @name "`"))
(protocol_function_declaration "func" . (simple_identifier) @name) @method
; The grammar has no node for most operators.
([(function_declaration) (protocol_function_declaration)] @name @function
  (#match? @name "^[^{]*?\\bfunc\\s*[^\\w\\s`]")
  (#strip! @name "^.*?\\bfunc\\s*")
  (#strip! @name "\\s*(\\(|<\\w).*"))
(init_declaration "init" @name) @method
(deinit_declaration "deinit" @name) @method
(subscript_declaration "subscript" @name) @method
(property_declaration (pattern (simple_identifier) @name) (computed_property)) @function
(source_file (property_declaration (value_binding_pattern "let") (pattern (simple_identifier) @name)) @constant)
(source_file (property_declaration (pattern (simple_identifier) @name)) @variable)
(protocol_property_declaration (pattern (simple_identifier) @name)) @method
((property_declaration (modifiers (property_modifier) @_modifier) (value_binding_pattern "let") (pattern (simple_identifier) @name)) @constant
  (#eq? @_modifier "static"))
