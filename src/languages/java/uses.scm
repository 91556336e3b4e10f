; Names
(identifier) @use @data
(type_identifier) @use @typename
(field_access object: (_) @receiver field: (identifier) @member)
(method_invocation object: (_) @receiver name: (_) @member)
(method_invocation name: (_) @call)
(method_reference . (_) @receiver (identifier) @member @pathname)
(scoped_type_identifier . (_) @receiver (type_identifier) @member .)
(scoped_identifier scope: (_) @receiver name: (_) @member)
[(labeled_statement . (identifier) @label) (break_statement (_) @label) (continue_statement (_) @label)]
(switch_expression condition: (_) @receiver body: (_ (_ (switch_label (identifier) @member))) (#set! apart) (#set! orName))

; Types
((generic_type . (_) @indexed (type_arguments) @items) @expression (#set! generic))
((array_type element: (_) @item) @expression (#set! library "list"))
[(wildcard (_) @same .) (annotated_type (_) @same .) (catch_type . (_) @same .)] @expression
(type_parameter (type_identifier) @generic (type_bound)? @type)
(type_bound) @expression @options

; Expressions
(method_invocation name: (_) @callee arguments: (_) @arguments) @expression
(object_creation_expression (class_body) @same) @expression
((object_creation_expression type: (_) @callee arguments: (_) @arguments) @expression (#set! new))
((object_creation_expression type: (_) @callee arguments: (_) @arguments @expression (class_body)) (#set! new))
((explicit_constructor_invocation constructor: (_) @callee arguments: (_) @arguments) @expression (#set! new))
(annotation name: (_) @callee arguments: (_) @arguments) @expression
(element_value_pair key: (_) @keyword @pathname value: (_) @entry) @argument
(array_access array: (_) @indexed) @expression
((array_creation_expression type: (_) @item) @expression (#set! library "list"))
(parenthesized_expression) @expression @options
(field_access object: (_) @same field: (this)) @expression
(cast_expression type: (_) @same @type value: (_) @target) @expression
(ternary_expression consequence: (_) @same alternative: (_) @same) @expression
(assignment_expression left: (_) @target @same right: (_) @value) @expression
([(string_literal) (binary_expression (string_literal))] @plain (#set! library "String"))
([(decimal_integer_literal) (hex_integer_literal)] @plain (#set! library "int"))
((character_literal) @plain (#set! library "char"))
([(true) (false)] @plain (#set! library "boolean"))
(null_literal) @nothing

; Declarations
[(block) (constructor_body) (switch_block) (for_statement) (enhanced_for_statement) (catch_clause) (try_with_resources_statement)] @scope
[(class_declaration name: (_) @name) (enum_declaration name: (_) @name) (record_declaration name: (_) @name)] @class
[(interface_declaration name: (_) @name) (annotation_type_declaration name: (_) @name)] @interface
(object_creation_expression type: (_) @base (class_body) @class)
((enum_constant name: (_) @variable) (#set! variant))
((enum_constant body: (_) @class) (#set! variant))
[(superclass (_) @base) (super_interfaces (type_list (_) @base)) (extends_interfaces (type_list (_) @base))]
[(method_declaration type: (_) @result name: (_) @name) (annotation_type_element_declaration type: (_) @result name: (_) @name)] @function
((method_declaration (modifiers ["private" "static"]) name: (_) @marked) (#set! standalone))
((method_declaration name: (_) @marked !body) (#set! abstract))
((method_declaration (modifiers (marker_annotation name: (_) @_name)) name: (_) @marked) (#eq? @_name "Override") (#set! overrides))
([(constructor_declaration name: (_) @name) (compact_constructor_declaration name: (_) @name)] @function (#set! constructs))
(lambda_expression body: (_) @return) @function
(return_statement (_) @return)

; Variables
((record_declaration parameters: (_ (formal_parameter name: (_) @field))) (#set! component))
(formal_parameter type: (_) @type name: (_) @variable) @parameter
((spread_parameter (_) @item . (variable_declarator name: (_) @variable)) @parameter @expression @type (#set! library "list") (#set! rest))
[(lambda_expression parameters: (identifier) @variable @parameter) (inferred_parameters (identifier) @variable @parameter)]
([
  (local_variable_declaration type: (_) @type declarator: (_ name: (_) @variable))
  (field_declaration type: (_) @type declarator: (_ name: (_) @variable))
  (constant_declaration type: (_) @type declarator: (_ name: (_) @variable))
  (enhanced_for_statement type: (_) @type name: (_) @variable)
  (resource type: (_) @type name: (_) @variable)
  (catch_formal_parameter (catch_type) @type name: (_) @variable)
  (instanceof_expression right: (_) @type name: (_) @variable)
  (type_pattern . (_) @type (identifier) @variable)
  (record_pattern_component . (_) @type (identifier) @variable)
]
  (#not-eq? @type "var"))
[(variable_declarator name: (_) @variable value: (_) @value) (resource name: (_) @variable value: (_) @value)]
((enhanced_for_statement name: (_) @variable value: (_) @value) (#set! take "iterated"))

; Imports
(package_declaration [(identifier) (scoped_identifier)] @package)
(import_declaration) @import
(import_declaration (scoped_identifier name: (_) @imported) . ";")
(import_declaration [(identifier) (scoped_identifier)] @wildcard (asterisk))
