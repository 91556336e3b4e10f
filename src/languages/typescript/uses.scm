; Types
(type_identifier) @use @typename
(nested_type_identifier module: (_) @receiver name: (_) @member)
(nested_identifier object: (_) @receiver property: (_) @member)
((lookup_type . (_) @receiver (literal_type (string (string_fragment) @member))) @access (#set! lookup))
(lookup_type . (_) @indexed [(predefined_type) (literal_type (number))]) @expression
((generic_type name: (_) @_utility type_arguments: (type_arguments . (_) @receiver [
  (literal_type (string (string_fragment) @member))
  (union_type (literal_type (string (string_fragment) @member)))
  (union_type (union_type (literal_type (string (string_fragment) @member))))
]))
  (#any-of? @_utility "Pick" "Omit")
  (#set! apart))
((generic_type name: (_) @indexed type_arguments: (_) @items) @expression (#set! generic))
((array_type (_) @item) @expression (#set! library "list"))
((index_type_query (_) @item) @expression (#set! library "keyof"))
(tuple_type) @expression @items
; The grammar reads `a - b!.c` as `(a - b)!.c`.
(non_null_expression [(binary_expression right: (_) @same) (unary_expression argument: (_) @same)]) @expression
[(union_type) (intersection_type) (parenthesized_type) (readonly_type) (type_query) (optional_type) (non_null_expression)] @expression @options
(conditional_type consequence: (_) @same alternative: (_) @same) @expression
(object_type . (index_signature (mapped_type_clause type: (index_type_query)) type: (_ (lookup_type . (_) @same))) .) @expression
(literal_type) @nothing
((predefined_type) @nothing (#eq? @nothing "never"))
(type_parameter name: (_) @generic constraint: (constraint (_) @type)? value: (default_type (_) @fallback)?)
[(mapped_type_clause name: (_) @generic) (infer_type . (_) @generic)]
(conditional_type) @scope

; Expressions
(call_expression function: (_) @callee type_arguments: (_) @items arguments: (arguments) @arguments) @expression
((new_expression constructor: (_) @callee type_arguments: (_) @items arguments: (_)? @arguments) @expression (#set! new))
(as_expression . (_) @same "const") @expression
(as_expression . (_) @target (_) @type @same .) @expression
(satisfies_expression . (_) @target @same (_) @type .) @expression

; Declarations
(abstract_class_declaration name: (_) @name) @class
(enum_declaration name: (_) @name) @class
((enum_body [(property_identifier) @local (enum_assignment name: (_) @local)]) (#set! variant))
(interface_declaration name: (_) @name) @interface
(type_alias_declaration name: (_) @name value: (object_type) @members) @interface
(type_alias_declaration name: (_) @name value: (_) @result) @typealias
[(internal_module name: (identifier) @name body: (_) @members) (module body: (_) @members)] @namespace
((object_type) @object (#set! type))
([(property_signature name: (_) @marked "?") (method_signature name: (_) @marked "?")] (#set! optional))
[(extends_clause value: (_) @base !type_arguments) (implements_clause (_) @base) (extends_type_clause type: (_) @base)]
((extends_clause value: (_) @indexed type_arguments: (_) @items) @expression @base (#set! generic))
[(function_signature name: (_) @name) (method_signature name: (_) @name) (abstract_method_signature name: (_) @name)] @function
((method_signature "get" name: (_) @marked) (#set! getter))
((abstract_method_signature "get" name: (_) @marked) (#set! getter))
([(method_definition (override_modifier) name: (_) @marked) (public_field_definition (override_modifier) name: (_) @marked)] (#set! overrides))
([(call_signature parameters: (_) @name) (construct_signature parameters: (_) @name)] @function (#set! name "()"))
[(function_type return_type: (_) @result) (constructor_type type: (_) @result)] @function
((index_signature "[" @local name: (_) @label type: (_ (_) @type)) (#set! name "[]"))
(public_field_definition name: (_) @local type: (_ (_) @type)? value: (_)? @value)
(property_signature name: [(property_identifier) @local (string (string_fragment) @local)] type: (_ (_) @type)?)
(variable_declarator name: (_) @target type: (_ (_) @type))
(_ return_type: (type_annotation (_) @result))
(construct_signature type: (_ (_) @result))

; A call of a function whose result is `x is T` tests its first argument.
((_ return_type: (type_predicate_annotation (type_predicate type: (_) @result))) @function (#set! predicate))
(if_statement condition: (_ [(call_expression arguments: (_ . (identifier) @narrowed)) @type (unary_expression (call_expression arguments: (_ . (identifier) @narrowed)) @type)]))
(ternary_expression condition: (call_expression arguments: (_ . (identifier) @narrowed)) @type)
(binary_expression left: (call_expression arguments: (_ . (identifier) @narrowed)) @type @guard operator: "&&" right: (_) @guarded)
(unary_expression operator: "!" argument: (call_expression)) @negated

; The tags of a union's types, and tests of them
(property_signature name: (_) @tagged type: (_ (literal_type (string . (string_fragment) @tag .))))
(pair key: (property_identifier) @tagged value: (string . (string_fragment) @tag .))
(if_statement
  condition: (_ (binary_expression left: (member_expression object: (identifier) @tested property: (_) @tagkey) operator: ["===" "=="] right: (string . (string_fragment) @tag .)))
  consequence: (_) @where)
((switch_statement
  value: (_ (member_expression object: (identifier) @tested property: (_) @tagkey))
  body: (_ (switch_case value: (string . (string_fragment) @tag .)) @where))
  (#set! case))
(switch_case [(break_statement) (return_statement) (throw_statement) (continue_statement) (statement_block [(break_statement) (return_statement) (throw_statement) (continue_statement)])]) @leaves

; Parameters
[(required_parameter [(accessibility_modifier) "readonly"] pattern: (identifier) @field) (optional_parameter [(accessibility_modifier) "readonly"] pattern: (identifier) @field)]
(required_parameter pattern: [(identifier) @local (object_pattern) (array_pattern)] @target type: (_ (_) @type)?) @parameter
((required_parameter pattern: (_) @target value: (_) @value) @parameter (#set! optional) (#set! default))
((required_parameter pattern: (rest_pattern (_) @target) type: (_ (_) @type)?) @parameter (#set! rest))
(required_parameter pattern: (this) type: (_ (_) @owner))
((optional_parameter pattern: [(identifier) @local (object_pattern) (array_pattern)] @target type: (_ (_) @type)?) @parameter (#set! optional))
(tuple_type [(required_parameter name: (_) @label type: (_ (_) @same)) (optional_parameter name: (_) @label type: (_ (_) @same))] @expression)

; Imports
(import_require_clause (identifier) @alias source: (_) @module)
((export_statement "=" @local (object) @value) (#set! exported))
((export_statement "=" @alias (identifier) @imported) (#set! exported))
((export_statement "default" @alias [(abstract_class_declaration name: (_) @imported) (interface_declaration name: (_) @imported)]) (#set! exported))
