(identifier) @use
(dot_index_expression table: (_) @receiver field: (_) @member)
(method_index_expression table: (_) @receiver method: (_) @member)
(function_call name: [(identifier) @call (dot_index_expression field: (_) @call) (method_index_expression method: (_) @call)])
(field name: (identifier) @label)

[(function_declaration) (function_definition)] @scope
(parameters (identifier) @local)
(variable_declaration (assignment_statement (variable_list (identifier) @local)))
