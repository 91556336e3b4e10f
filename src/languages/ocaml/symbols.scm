(let_binding pattern: [(value_name) (parenthesized_operator)] @name . (parameter)) @function
(let_binding pattern: (value_name) @name body: [(fun_expression) (function_expression)]) @function
(let_binding pattern: (value_name) @name) @constant
(let_expression) @scope
(external (value_name) @name) @function
(value_specification (value_name) @name) @function
(type_binding name: (type_constructor) @name) @type
(exception_definition (constructor_declaration (constructor_name) @name)) @type
(module_binding name: (_) @name) @module
(module_type_definition name: (_) @name) @interface
(class_binding name: (_) @name) @class
(method_definition name: (_) @name) @method
