(type_identifier) @use
(nested_type_identifier module: (_) @receiver name: (_) @member)
(nested_identifier object: (_) @receiver property: (_) @member)
(extends_clause value: (_) @base)
((implements_clause (_) @base) (#strip! @base "<.*"))
((extends_type_clause type: (_) @base) (#strip! @base "<.*"))

((required_parameter pattern: (identifier) @local type: (_ (_) @type)?) (#strip! @type "<.*"))
((optional_parameter pattern: (identifier) @local type: (_ (_) @type)?) (#strip! @type "<.*"))
((variable_declarator name: (identifier) @local type: (_ (_) @type)) (#strip! @type "<.*"))
[(function_type) (function_signature) (method_signature) (abstract_method_signature) (call_signature) (construct_signature) (constructor_type)] @scope
