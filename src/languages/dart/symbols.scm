(class_definition name: (_) @name) @class
(mixin_declaration (identifier) @name) @trait
(enum_declaration name: (_) @name) @enum
(extension_declaration name: (_) @name) @impl
(extension_declaration !name class: (type_identifier) @name) @impl
(extension_type_declaration name: (_) @name) @class
(type_alias (type_identifier) @name . (formal_parameter_list)) @type
(type_alias (type_identifier) @name . (type_parameters) . (formal_parameter_list)) @type
(type_alias (type_identifier) @name . (type_parameters)? . "=") @type
(annotation) @prelude

; In this grammar a body follows its signature as a sibling.
((method_signature [
  (function_signature name: (_) @name)
  (getter_signature name: (_) @name)
  (setter_signature name: (_) @name)
  (operator_signature "operator" @name)
  (constructor_signature (identifier) @name . (formal_parameter_list))
  (factory_constructor_signature (identifier) @name . (formal_parameter_list))
]) @method . (function_body) @end)
([(function_signature name: (_) @name) (getter_signature name: (_) @name) (setter_signature name: (_) @name)] @function
  . (function_body) @end)
(declaration [
  (function_signature name: (_) @name)
  (getter_signature name: (_) @name)
  (constructor_signature (identifier) @name . (formal_parameter_list))
  (setter_signature name: (_) @name)
  (operator_signature "operator" @name)
  (constant_constructor_signature (identifier) @name . (formal_parameter_list))
  (factory_constructor_signature (identifier) @name . (formal_parameter_list))
  (redirecting_factory_constructor_signature (identifier) @name . (formal_parameter_list))
]) @method
(program [(function_signature name: (_) @name) (getter_signature name: (_) @name) (setter_signature name: (_) @name)] @function)

(static_final_declaration . (identifier) @name) @constant
(program (initialized_identifier_list (initialized_identifier . (identifier) @name) @variable))
