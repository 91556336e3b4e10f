(identifier) @use
(field_expression object: (_)? @receiver member: (_) @member)
(call_expression function: [(identifier) @call (field_expression member: (_) @call)])
(container_field name: (_) @label)

(function_declaration) @scope
(parameter name: (_) @local type: (_) @type)
(pointer_type (_) @same .) @expression
(block (variable_declaration ["const" "var"] . (identifier) @local))
