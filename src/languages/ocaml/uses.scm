[(value_name) (type_constructor) (constructor_name) (module_name) (module_type_name) (class_name)] @use
(value_path (module_path) @receiver (value_name) @member)
(method_invocation (method_name) @member @call)
(application_expression function: (value_path (value_name) @call))

[(let_binding) (fun_expression)] @scope
(value_pattern) @local
