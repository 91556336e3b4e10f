[(simple_identifier) (type_identifier)] @use
(navigation_expression target: (_) @receiver suffix: (navigation_suffix (simple_identifier) @member))
(call_expression . [(simple_identifier) @call (navigation_expression (navigation_suffix (simple_identifier) @call))])
(call_expression . (_) @callee) @expression
(value_argument_label (simple_identifier) @label)
(inheritance_specifier (user_type (type_identifier) @base))

[(function_declaration) (init_declaration) (lambda_literal)] @scope
(parameter (simple_identifier) @variable . (user_type (type_identifier) @type))
(parameter (simple_identifier) @variable)
(property_declaration (pattern (simple_identifier) @variable))
