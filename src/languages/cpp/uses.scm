(namespace_identifier) @use
(qualified_identifier scope: (_) @receiver name: [(identifier) @member (type_identifier) @member (template_function name: (_) @member) (template_type name: (_) @member)])
(field_expression argument: (_) @receiver field: (template_method name: (_) @member @call))
(call_expression function: [(qualified_identifier name: (identifier) @call) (template_function name: (_) @call)])
(new_expression type: (type_identifier) @call)
(base_class_clause [(type_identifier) (qualified_identifier) (template_type)] @base)
(template_type name: (_) @same) @expression
