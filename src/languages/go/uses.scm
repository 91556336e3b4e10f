; Names
(identifier) @use
[(type_identifier) (package_identifier)] @use @typename
(selector_expression operand: (_) @receiver field: (_) @member)
(qualified_type package: (_) @receiver name: (_) @member)
(label_name) @label
(package_clause (_) @package @label)

; Types
[(pointer_type) (parenthesized_type) (parenthesized_expression) (type_elem)] @expression @options
([(slice_type element: (_) @item) (array_type element: (_) @item) (implicit_length_array_type element: (_) @item)] @expression (#set! library "list"))
((channel_type value: (_) @item) @expression (#set! library "Seq"))
((map_type key: (_) @item value: (_) @item) @expression (#set! library "map"))
((generic_type type: (_) @indexed type_arguments: (_) @items) @expression (#set! generic))
(type_parameter_declaration name: (_) @generic type: (_) @type)
(method_declaration receiver: (_ (_ type: [(generic_type (type_arguments (_) @generic)) (pointer_type (generic_type (type_arguments (_) @generic)))])))

; Expressions
(call_expression function: (_) @callee arguments: (_) @arguments) @expression
(variadic_argument) @spread
(index_expression operand: (_) @indexed index: (_) @item) @expression
[(slice_expression operand: (_) @same) (unary_expression operator: ["&" "*"] operand: (_) @same)] @expression
((unary_expression operator: "<-" operand: (_) @same) @expression (#set! take "element"))
[(type_assertion_expression type: (_) @same) (type_conversion_expression type: (_) @same)] @expression
(expression_list ",") @expression @pattern @items
[(interpreted_string_literal) (raw_string_literal) (int_literal) (float_literal) (rune_literal) (true) (false)] @plain
(nil) @nothing

; Literals
(composite_literal type: (_) @type @same body: (_) @target) @expression
((literal_value (keyed_element . (literal_element (identifier) @key) (literal_element) @entry)) @keyed (#set! computed))
((literal_value [(literal_element (literal_value)) @part (keyed_element (literal_element (literal_value)) @part .)]) @pattern (#set! take "element"))

; Declarations
[(block) (if_statement) (for_statement) (expression_switch_statement) (type_switch_statement) (expression_case) (type_case) (default_case) (communication_case)] @scope
(type_spec name: (_) @name type: (struct_type) @members) @class
(type_spec name: (_) @name type: (interface_type) @members) @interface
(type_spec name: (_) @name type: [(type_identifier) (qualified_type) (generic_type) (slice_type) (array_type) (map_type) (channel_type) (function_type) (pointer_type)] @base) @class
(type_alias name: (_) @name type: (_) @result) @typealias
(struct_type) @object
(interface_type) @interface
(interface_type (type_elem) @base)
(field_declaration name: (_) @local type: (_) @type)
(field_declaration !name type: (_) @base)
((field_declaration !name type: [(type_identifier) @imported (qualified_type name: (_) @imported) (generic_type type: (type_identifier) @imported)]) (#set! embedded))

; Functions
[(function_declaration name: (_) @name body: (_)? @body) (method_elem name: (_) @name) (func_literal body: (_) @body) (function_type)] @function
(method_declaration receiver: (_ (parameter_declaration type: (_) @owner)) name: (_) @name body: (_)? @body) @function
(parameter_declaration name: (_) @local type: (_) @type)
(_ parameters: (parameter_list [(parameter_declaration name: (_) @parameter) (parameter_declaration !name type: (_) @type) @target @parameter]))
((variadic_parameter_declaration name: (_)? @local type: (_) @item) @parameter @expression @type (#set! library "list") (#set! rest))
(_ result: (parameter_list . (parameter_declaration type: (_) @result) .))
(_ result: (parameter_list (parameter_declaration type: (_) @same) @expression))
(_ result: (parameter_list) @expression @items)
[(function_declaration result: (_) @result) (method_declaration result: (_) @result) (method_elem result: (_) @result) (func_literal result: (_) @result) (function_type result: (_) @result)]

; Variables
[(var_spec name: (_) @local type: (_) @type) (const_spec name: (_) @local type: (_) @type)]
[(var_spec . name: (_) @local . value: (_) @value) (const_spec . name: (_) @local . value: (_) @value)]
[(var_spec name: (identifier) @local) (const_spec name: (identifier) @local)]
(short_var_declaration left: (expression_list . (identifier) @local) right: (expression_list . [(index_expression) (type_assertion_expression) (unary_expression)] @value .))
(short_var_declaration left: (_) @target right: (_) @value)
((range_clause left: (expression_list . (identifier) @local) ":=" right: (_) @value) (#set! take "key"))
((range_clause left: (expression_list (_) . (identifier) @local) ":=" right: (_) @value) (#set! take "element"))
(receive_statement left: (expression_list . (identifier) @local) ":=" right: (_) @value)
(type_switch_statement alias: (expression_list (identifier) @local) value: (_) @value)
(type_switch_statement alias: (expression_list (identifier) @narrowed) (type_case type: (_) @type) @where)
(short_var_declaration left: (expression_list (identifier) @local))

; Imports
(import_spec name: (package_identifier) @alias path: (_) @module)
(import_spec name: (dot) path: (_) @module @wildcard)
((import_spec !name path: (_) @module @alias) (#strip! @alias "[./]v\\d+\"$|\"") (#strip! @alias "^.*[/-]"))
