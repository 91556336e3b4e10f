; Names
(identifier) @use
(user_type (identifier) @typename)
(navigation_expression . (_) @receiver (identifier) @member .)
[(user_type (identifier) @receiver . (identifier) @member) (qualified_identifier (identifier) @receiver . (identifier) @member) (callable_reference (user_type) @receiver (identifier) @member)]
; A label may bear the name of a function or a class.
[(this_expression (identifier) @loose) (return_expression label: (_) @loose)]
((string_literal (string_content) @_dollar . (string_content) @words) (#match? @_dollar "\\$$") (#set! words "^(?<word>[A-Za-z_]\\w*)"))

; Types
((user_type (identifier) @indexed . (type_arguments) @items .) @expression (#set! generic))
[(user_type (identifier) (identifier) @same .) (qualified_identifier (identifier) (identifier) @same .) (nullable_type (_) @same .) (parenthesized_type (_) @same) (type_projection (_) @same .)] @expression
(function_type (function_type_parameters) (_) @result .) @function
(function_type_parameters [(user_type) (nullable_type)] @parameter @target @type)
(type_parameter (identifier) @generic (user_type)? @type)

; Expressions. Functions such as `let` and `apply` hand their receiver to their lambda.
((call_expression . (navigation_expression . (_) @same (identifier) @_scoped .)) @expression (#any-of? @_scoped "apply" "also" "takeIf" "takeUnless"))
((call_expression . (navigation_expression . (_) @owner (identifier) @_scoped .) (annotated_lambda (lambda_literal) @function)) (#any-of? @_scoped "apply" "run"))
((call_expression . (call_expression . (identifier) @_scoped (value_arguments . (_) @owner .)) (annotated_lambda (lambda_literal) @function)) (#eq? @_scoped "with"))
((call_expression . (navigation_expression . (_) @value (identifier) @_scoped .) (annotated_lambda (lambda_literal . "{" @target (lambda_parameters . (variable_declaration . (identifier) @target))?)))
  (#any-of? @_scoped "let" "also" "takeIf" "takeUnless" "use"))
(call_expression . (call_expression . (_) @callee (type_arguments)? @items (value_arguments) @arguments .) @nothing . (annotated_lambda (lambda_literal) @item)) @expression
(call_expression . (_) @callee (type_arguments)? @items (value_arguments)? @arguments (annotated_lambda (lambda_literal) @item)?) @expression
((constructor_invocation . (_) @callee (value_arguments) @arguments) @expression (#set! new))
(infix_expression . (_) @receiver . (identifier) @member @callee . (_) @item) @expression
(value_argument . (identifier) @keyword . "=" (_) @entry) @argument
(value_argument (spread_expression)) @spread
(index_expression . (_) @indexed) @expression
(parenthesized_expression) @expression @options
[(unary_expression argument: (_) @same operator: "!!") (as_expression right: (_) @same) (binary_expression left: (_) @same operator: "?:" right: (_) @same)] @expression
(assignment left: (_) @target right: (_) @value)
([(string_literal) (multiline_string_literal)] @plain (#set! library "String"))
((number_literal) @plain (#set! library "Int"))
[(return_expression) (throw_expression)] @nothing
((identifier) @nothing (#eq? @nothing "null"))

; Declarations
[(block) (for_statement) (catch_block) (when_expression)] @scope
(class_declaration "interface" name: (_) @name) @interface
[(class_declaration name: (_) @name) (object_declaration name: (_) @name) (object_literal)] @class
(companion_object name: (_) @label)
((enum_entry (identifier) @local) (#set! variant))
((enum_entry (class_body) @class) (#set! variant))
(delegation_specifier [(user_type) @base (constructor_invocation . (_) @base) (explicit_delegation . (_) @base)])
(type_alias type: (_) @name (_) @result .) @typealias
((function_declaration [(user_type) (nullable_type)] @owner . name: (_) @name) @function (#set! free) (#strip! @name "`"))
((function_declaration name: (_) @name) @function (#strip! @name "`"))
(function_declaration (function_value_parameters) . [(user_type) (nullable_type) (function_type)] @result)
((function_declaration name: (_) @marked (function_value_parameters) . (_)? .) (#set! abstract))
([(function_declaration (modifiers) @_modifiers name: (_) @marked) (property_declaration (modifiers) @_modifiers (variable_declaration . (_) @marked)) (class_parameter (modifiers) @_modifiers . (identifier) @marked)]
  (#match? @_modifiers "\\boverride\\b")
  (#set! overrides))
((function_declaration (modifiers (function_modifier) @_modifier) name: (_) @marked) (#eq? @_modifier "operator") (#set! operator))
((secondary_constructor "constructor" @name) @function (#set! constructs))
[(anonymous_function) (getter) (setter)] @function
(lambda_literal (_)? @return .) @function
[(function_body "=" (_) @return) (return_expression (_) @return .)]

; Parameters
(class_parameter ["val" "var"] (identifier) @field)
[(class_parameter (identifier) @local . [(user_type) (nullable_type) (function_type)] @type) (parameter . (identifier) @local . (_) @type)] @parameter
([(class_parameter "=") @parameter (function_value_parameters (parameter) @parameter . "=")] (#set! optional))
([(class_parameter (modifiers (parameter_modifier) @_modifier)) @parameter (function_value_parameters (parameter_modifiers) @_modifier . (parameter) @parameter)] (#eq? @_modifier "vararg") (#set! rest))
(lambda_parameters (variable_declaration . (identifier) @target) @parameter)
((lambda_literal . "{" @local @parameter) @_lambda (#not-match? @_lambda "^\\{[\\w\\s,:()<>?.]*->") (#set! name "it") (#set! optional))

; Variables
((property_declaration [(user_type) (nullable_type)] @owner . (variable_declaration . (identifier) @local)) @scope (#set! free) (#set! hoisted))
(variable_declaration . (identifier) @local (_)? @type)
[(property_declaration (variable_declaration . (identifier) @target) "=" . (_) @value) (property_declaration (multi_variable_declaration) @target "=" . (_) @value) (when_subject (variable_declaration . (identifier) @target) . (_) @value)]
(property_declaration (variable_declaration . (identifier) @target) (getter (function_body "=" (_) @value)))
((for_statement [(variable_declaration . (identifier) @target) (multi_variable_declaration) @target] "in" . (_) @value) (#set! take "iterated"))
(multi_variable_declaration) @pattern @items
[(catch_block (identifier) @local . (_) @type) (setter (identifier) @local)]

; Tests of a type
(is_expression left: (identifier) @narrowed right: (_) @type)
(is_expression "!is") @negated
(if_expression condition: (_) @guard . (_) @guarded)
(when_expression (when_subject (identifier) @narrowed) (when_entry condition: (type_test "is" (_) @type)) @where)

; Imports
(package_header (_) @package)
(import) @import
(import (qualified_identifier) @wildcard "*")
((import (qualified_identifier (identifier) @imported .) (identifier)? @alias) @_import (#not-match? @_import "\\*"))
