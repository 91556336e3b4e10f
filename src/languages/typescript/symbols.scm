(function_signature name: (_) @name) @function
(abstract_class_declaration name: (_) @name) @class
(interface_declaration name: (_) @name) @interface
(type_alias_declaration name: (_) @name) @type
(enum_declaration name: (_) @name) @enum
(internal_module name: (_) @name) @module
((module name: (_) @name) @module (#strip! @name "[\"']") (#set! namespace))

((class_body (method_signature name: (_) @name) @method) (#strip! @name "^[\"']|[\"']$|(?<=^\\[)Symbol\\."))
((interface_body (method_signature name: (_) @name) @method) (#strip! @name "^[\"']|[\"']$|(?<=^\\[)Symbol\\."))
(abstract_method_signature name: (_) @name) @method
(public_field_definition name: (_) @name value: [(arrow_function) (function_expression) (generator_function)]) @method
(public_field_definition name: (_) @name value: (call_expression arguments: (arguments . [(arrow_function) (function_expression)]))) @method

(ambient_declaration (_ (variable_declarator name: (identifier) @name) @constant))
(internal_module (statement_block (lexical_declaration (variable_declarator name: (identifier) @name) @constant)))
