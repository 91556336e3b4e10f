; Names
(identifier) @use
[(_ type: (identifier) @typename) (_ returns: (identifier) @typename) (type_argument_list (identifier) @typename) (base_list (identifier) @typename)]
(member_access_expression expression: _ @receiver name: [(identifier) @member (generic_name (identifier) @member)])
(qualified_name qualifier: (_) @receiver name: [(identifier) @member (generic_name (identifier) @member)])
(conditional_access_expression condition: (_) @receiver (member_binding_expression name: [(identifier) @member (generic_name (identifier) @member)]))
[(labeled_statement . (identifier) @label) (tuple_element name: (_) @label) (anonymous_object_creation_expression (identifier) @label . "=")]

; Types
((generic_name (identifier) @indexed (type_argument_list) @items) @expression (#set! generic))
[(member_access_expression name: (generic_name) @same) (qualified_name name: (generic_name) @same) (conditional_access_expression (member_binding_expression name: (generic_name) @same))] @expression
[(nullable_type type: (_) @same) (ref_type type: (_) @same) (tuple_element type: (_) @same)] @expression
((array_type type: (_) @item) @expression (#set! library "list"))
[(tuple_type) (tuple_expression)] @expression @items
(type_parameter name: (_) @generic)
(type_parameter_constraints_clause (identifier) @target (type_parameter_constraint type: (_) @value))

; Expressions
(invocation_expression function: (_) @callee arguments: (_) @arguments) @expression
((object_creation_expression type: (_) @callee arguments: (_)? @arguments) @expression (#set! new))
(attribute name: (_) @callee (attribute_argument_list) @arguments) @expression
((attribute name: [(identifier) @shortened @typename (qualified_name name: (_) @shortened @typename)]) (#set! suffix "Attribute"))
[(argument name: (_) @keyword (_) @entry .) (attribute_argument name: (_) @keyword (_) @entry .)] @argument
(element_access_expression expression: (_) @indexed) @expression
[(parenthesized_expression) (postfix_unary_expression)] @expression @options
[(cast_expression type: (_) @same) (as_expression right: (_) @same) (array_creation_expression type: (_) @same) (with_expression . (_) @same)] @expression
((await_expression (_) @same) @expression (#set! take "awaited"))
[(conditional_expression consequence: (_) @same alternative: (_) @same) (binary_expression left: (_) @same operator: "??" right: (_) @same)] @expression
([(string_literal) (verbatim_string_literal) (raw_string_literal) (interpolated_string_expression)] @plain (#set! library "string"))
((integer_literal) @plain (#set! library "int"))
((boolean_literal) @plain (#set! library "bool"))
[(null_literal) (throw_expression)] @nothing

; Initializers
(object_creation_expression type: (_) @type initializer: (_) @target)
(implicit_object_creation_expression (initializer_expression) @part) @pattern
(initializer_expression (assignment_expression left: (identifier) @key right: (_) @entry)) @keyed
((initializer_expression (implicit_object_creation_expression) @part) @pattern (#set! take "element"))
(with_expression . (_) @receiver (with_initializer . (identifier) @member) (#set! apart))
(recursive_pattern type: (_) @type) @target
((recursive_pattern (property_pattern_clause (subpattern . (identifier) @key))) @keyed (#set! reads))
(assignment_expression left: (_) @target @same right: (_) @value) @expression

; Declarations
[(block) (for_statement) (foreach_statement) (catch_clause) (using_statement) (switch_section) (switch_expression_arm) (query_expression)] @scope
[(class_declaration name: (_) @name) (struct_declaration name: (_) @name) (record_declaration name: (_) @name) (enum_declaration name: (_) @name)] @class
(interface_declaration name: (_) @name) @interface
((_ (modifier) @_modifier name: (identifier) @marked) (#eq? @_modifier "partial") (#set! partial))
((_ (modifier) @_modifier name: (identifier) @marked) (#eq? @_modifier "override") (#set! overrides))
((_ (explicit_interface_specifier) name: (identifier) @marked) (#set! overrides))
((enum_member_declaration name: (_) @local) (#set! variant))
(base_list [(identifier) @base (generic_name) @base (qualified_name) @base (primary_constructor_base_type type: (_) @base)])
[(method_declaration returns: (_) @result name: (_) @name) (local_function_statement type: (_) @result name: (_) @name) (delegate_declaration type: (_) @result name: (_) @name) (indexer_declaration type: (_) @result "this" @name)] @function
([(constructor_declaration name: (_) @name) (destructor_declaration name: (_) @name)] @function (#set! constructs))
[(lambda_expression body: (_) @return) (anonymous_method_expression) (operator_declaration) (conversion_operator_declaration)] @function
[(return_statement (_) @return) (arrow_expression_clause (_) @return)]
[(property_declaration type: (_) @type name: (_) @local value: (_)? @value) (event_declaration type: (_) @type name: (_) @local)]

; Parameters. The first of an extension method is its receiver.
((method_declaration name: (_) @marked parameters: (_ . (parameter (modifier) @_modifier type: (_) @owner) @self)) (#eq? @_modifier "this") (#set! free))
(record_declaration (parameter_list (parameter name: (_) @field)))
(parameter type: (_)? @type name: (_) @local) @parameter
((parameter "=") @parameter (#set! optional))
((parameter_list type: (_) @type name: (_) @local @parameter) (#set! rest))
(implicit_parameter) @local @parameter

; Variables
([
  (variable_declaration type: (_) @type (variable_declarator name: (_) @local))
  (foreach_statement type: (_) @type left: (identifier) @local)
  (declaration_expression type: (_) @type name: (_) @local)
  (declaration_pattern type: (_) @type name: (_) @local)
  (recursive_pattern type: (_) @type name: (_) @local)
  (catch_declaration type: (_) @type name: (_) @local)
]
  (#not-eq? @type "var"))
(variable_declarator . [(identifier) @local (tuple_pattern)] @target "=" (_) @value)
([(foreach_statement left: [(identifier) @local (tuple_pattern)] @target right: (_) @value) (from_clause name: (_) @local (_) @value .)] (#set! take "iterated"))
(tuple_pattern) @pattern @items
[(tuple_pattern name: (_) @local) (declaration_expression name: (_) @local) (var_pattern name: (_) @local) (recursive_pattern name: (_) @local) (let_clause . (identifier) @local)]

; Imports
(namespace_declaration name: (_) @package) @where
(file_scoped_namespace_declaration name: (_) @package)
(using_directive) @import
(using_directive name: (_) @alias (_) @imported .)
(using_directive !name (_) @wildcard .)
