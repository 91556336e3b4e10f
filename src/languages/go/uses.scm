[(identifier) (type_identifier)] @use
(selector_expression operand: (_) @receiver field: (_) @member)
(qualified_type package: (_) @receiver name: (_) @member)
(call_expression function: [(identifier) @call (selector_expression field: (_) @call)])
((field_declaration !name type: (_) @base) (#strip! @base "\\[.*"))
(interface_type (type_elem [(type_identifier) (qualified_type)] @base))

[(block) (function_declaration) (method_declaration) (func_literal) (function_type) (method_elem)] @scope
((parameter_declaration (identifier) @local type: (_) @type) (#strip! @type "^\\*|\\[.*"))
((var_spec (identifier) @local type: (_)? @type) (#strip! @type "^\\*|\\[.*"))
(short_var_declaration
  left: (expression_list . (identifier) @local)
  right: (expression_list . [(composite_literal type: (_) @type) (unary_expression operand: (composite_literal type: (_) @type))]))
(short_var_declaration left: (expression_list (identifier) @local))
(range_clause left: (expression_list (identifier) @local))
(variadic_parameter_declaration name: (_) @local)

(import_spec name: (package_identifier) @alias path: (_) @module)
((import_spec name: (dot) path: (_) @module) (#set! imported "*"))
((import_spec !name path: (_) @module @alias) (#strip! @alias "[./]v\\d+\"$|\"") (#strip! @alias "^.*[/-]"))
