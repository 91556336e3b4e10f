(identifier) @use
(member_expression object: (_) @receiver property: (_) @member)
(user_defined_type (identifier) @receiver . (identifier) @member)
(call_expression function: (expression [(identifier) @call (member_expression property: (_) @call)]))
(inheritance_specifier ancestor: (_) @base)
(import_directive) @import
[(struct_member name: (_) @label) (event_parameter name: (_) @label) (error_parameter name: (_) @label)]

[(function_definition) (modifier_definition) (constructor_definition)] @scope
(parameter type: (_) @type name: (_) @local)
(variable_declaration type: (_) @type name: (_) @local)
