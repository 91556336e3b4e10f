(name) @use
(variable_name (name) @label)
(member_call_expression object: (_) @receiver name: (name) @member @call)
(nullsafe_member_call_expression object: (_) @receiver name: (name) @member @call)
(member_access_expression object: (_) @receiver name: (name) @member)
(scoped_call_expression scope: (_) @receiver name: (name) @member @call)
(class_constant_access_expression . (_) @receiver (name) @member)
(function_call_expression function: (name) @call)
(object_creation_expression (name) @call)
(qualified_name (namespace_name) @module @receiver (name) @member) @access
(namespace_name (name) @label)
((object_creation_expression [(name) (qualified_name)] @callee) @expression (#set! new))
(parenthesized_expression) @expression @options
(base_clause (name) @base)
(class_interface_clause (name) @base)
(use_declaration (name) @base)

[(function_definition) (method_declaration)] @scope
(simple_parameter type: (named_type) @type name: (_) @variable)
(assignment_expression left: (variable_name) @variable right: (object_creation_expression (name) @type))

(namespace_definition name: (_) @package)
(namespace_use_declaration) @import
(namespace_use_declaration (namespace_name) @module body: (namespace_use_group (namespace_use_clause . (name) @imported alias: (_)? @alias)))
(namespace_use_clause (qualified_name (namespace_name) @module (name) @imported) alias: (_)? @alias)
