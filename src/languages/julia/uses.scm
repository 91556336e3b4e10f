(identifier) @use
(field_expression (_) . (identifier) @loose)
(call_expression . [(identifier) @call (field_expression (_) . (identifier) @call)])
[(using_statement) (import_statement)] @import

[(function_definition) (macro_definition) (arrow_function_expression)] @scope
(signature (call_expression (argument_list [(identifier) @local (typed_expression . (identifier) @local)])))
(function_definition (assignment . (identifier) @local))
