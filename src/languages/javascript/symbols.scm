(field_definition property: (_) @name value: [(arrow_function) (function_expression) (generator_function)]) @method
(field_definition property: (_) @name value: (call_expression arguments: (arguments . [(arrow_function) (function_expression)]))) @method
