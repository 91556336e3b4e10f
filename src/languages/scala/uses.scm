[(identifier) (type_identifier)] @use
(field_expression value: (_) @receiver field: (_) @member)
(infix_expression left: (_) @receiver operator: (identifier) @member @call)
(call_expression function: [(identifier) @call (field_expression field: (_) @call)])
(extends_clause type: (_) @base)
(generic_type type: (_) @same) @expression
(call_expression function: (_) @callee) @expression
(package_clause name: (_) @package)

[(function_definition) (function_declaration) (lambda_expression)] @scope
(parameter name: (_) @local type: (_) @type)
(val_definition pattern: (identifier) @local)
(import_declaration) @import
