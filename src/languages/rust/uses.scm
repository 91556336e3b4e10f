; Names. A macro's arguments are mere tokens, of which only dots, paths and labels tell anything.
(token_tree (_) @receiver . "." . (identifier) @member)
((token_tree (metavariable) @receiver @module . "::" . (identifier) @member @pathname) (#eq? @module "$crate") (#set! module "crate"))
(token_tree [(identifier) (crate) (super)] @receiver . "::" . (identifier) @member @pathname)
(token_tree (metavariable) @receiver @loose . "::" . (identifier) @member @pathname)
(token_tree ["." "::"] . (identifier) @member)
(token_tree (identifier) @member . ":")
(token_tree (identifier) @callee @call . (token_tree . "(") @expression @item @spread)
(token_tree (identifier) @token)
(token_repetition (identifier) @loose)
(token_repetition (identifier) @call . (token_tree . "("))
((arguments (string_literal) @words) (#match? @words "\\{[A-Z]") (#set! words "(?<=(?<!\\{)\\{)(?<word>[A-Z]\\w*)(?=[:}])"))
((call_expression function: (identifier) @_macro arguments: (arguments (string_literal) @words))
  (#match? @_macro "^(e?print(ln)?|write(ln)?|format(_args)?|panic|unreachable|(debug_)?assert(_eq|_ne)?|bail|anyhow)$")
  (#match? @words "\\{\\w")
  (#set! words "(?<=(?<!\\{)\\{)(?<word>[A-Za-z_]\\w*)(?=[:}])"))
(identifier) @use
(type_identifier) @use @typename
(field_expression value: (_) @receiver field: (_) @member @data)
(call_expression function: [(field_expression field: (_) @call) (generic_function function: (field_expression field: (_) @call))])
(scoped_identifier path: (_) @receiver name: (_) @member @pathname)
(scoped_type_identifier path: (_) @receiver name: (_) @member)
[(scoped_identifier path: (identifier) @typename) (scoped_type_identifier path: (identifier) @typename)]
[(crate) @module (scoped_identifier path: [(self) (super)] @module) (scoped_type_identifier path: [(self) (super)] @module) (scoped_use_list path: [(self) (super)] @module) (use_wildcard [(self) (super)] @module)]
(macro_invocation macro: (identifier) @call)
[(label (_) @label) (lifetime (_) @label) (mod_item name: (_) @label !body) (attribute . (identifier) @label)]

; Types
([(generic_type type: (_) @indexed type_arguments: (_) @items) (generic_type_with_turbofish type: (_) @indexed type_arguments: (_) @items) (generic_function function: (_) @indexed type_arguments: (_) @items)] @expression (#set! generic))
[(reference_type type: (_) @same) (pointer_type type: (_) @same) (dynamic_type trait: (_) @same) (abstract_type trait: (_) @same) (type_binding type: (_) @same) (qualified_type alias: (_) @same) (higher_ranked_trait_bound type: (_) @same)] @expression
[(bounded_type) (trait_bounds) (bracketed_type) (parenthesized_expression)] @expression @options
(type_binding name: (_) @member)
[(lifetime) (removed_trait_bound)] @nothing
((array_type element: (_) @item) @expression (#set! library "list"))
[(tuple_type) (tuple_expression)] @expression @items
(function_type return_type: (_)? @result) @function
(function_type parameters: (parameters (_) @parameter @target @type))
[(type_parameter name: (_) @generic bounds: (_)? @type) (const_parameter name: (_) @local)]
(where_predicate left: (type_identifier) @target bounds: (_) @value)

; Expressions
(call_expression function: (_) @callee arguments: (_) @arguments) @expression
(index_expression . (_) @same (range_expression)) @expression
(index_expression . (_) @indexed) @expression
[(reference_expression value: (_) @same) (unary_expression "*" (_) @same) (type_cast_expression type: (_) @same) (unsafe_block (_) @same) (else_clause (_) @same) (match_arm value: (_) @same)] @expression
(block (_) @same .) @expression
(expression_statement . [(if_expression) (match_expression) (unsafe_block)] @same .) @expression
(if_expression consequence: (_) @same alternative: (_)? @same) @expression
(match_expression body: (_) @options) @expression
((try_expression (_) @same) @expression (#set! take "element"))
((await_expression (_) @same) @expression (#set! take "awaited"))
((array_expression) @expression @items (#set! library "list"))
(assignment_expression left: (identifier) @target right: (_) @value)
(struct_expression name: (_) @type @same body: (_) @target) @expression
(field_initializer_list (field_initializer field: (_) @key value: (_) @entry)) @keyed
((field_initializer_list (shorthand_field_initializer (_) @key)) @keyed (#set! shorthand))
([(string_literal) (raw_string_literal)] @plain (#set! library "str"))
[(integer_literal) (float_literal) (boolean_literal) (char_literal)] @plain
[(return_expression) (continue_expression) (break_expression)] @nothing

; Declarations
[(block) (match_arm) (if_expression) (while_expression) (for_expression)] @scope
[(struct_item name: (_) @name) (union_item name: (_) @name) (enum_item name: (_) @name)] @class
((enum_variant name: (_) @name) @class (#set! variant))
(field_declaration name: (_) @variable type: (_) @type)
(ordered_field_declaration_list type: (_) @parameter @target @type)
(trait_item name: (_) @name bounds: (_)? @base) @interface
(impl_item trait: (_)? @base type: (_) @owner) @extension
(type_item name: (_) @name type: (_) @result) @typealias
(associated_type name: (_) @name bounds: (_)? @result) @typealias
(mod_item name: (_) @name body: (_)) @namespace
(macro_definition name: (_) @name) @namespace
[(const_item name: (_) @local type: (_) @type) (static_item name: (_) @local type: (_) @type)] (#set! item)
[(function_item name: (_) @name return_type: (_)? @result) (function_signature_item name: (_) @name return_type: (_)? @result)] @function
(closure_expression return_type: (_)? @result body: (_) @return) @function
[(self_parameter) @self (parameter pattern: (self)) @self]
(parameter pattern: _ @target type: (_) @type) @parameter
(closure_parameters [(identifier) (tuple_pattern) (reference_pattern) (mut_pattern) (struct_pattern) (tuple_struct_pattern) "_"] @parameter)

; Variables. In a pattern, a name with a capital is a constant or a variant.
(let_declaration pattern: (_) @target type: (_)? @type value: (_)? @value)
(let_condition pattern: (_) @target value: (_) @value)
(match_expression value: (_) @value body: (_ (match_arm pattern: (_) @target)))
((for_expression pattern: (_) @target value: (_) @value) (#set! take "iterated"))
((tuple_struct_pattern type: (identifier) @_variant . (_) @part) @pattern (#any-of? @_variant "Some" "Ok") (#set! take "element"))
(tuple_struct_pattern type: (_) @callee) @expression @arguments
[(tuple_pattern) (slice_pattern)] @pattern @items
[(match_pattern . (_) @part) (reference_pattern (_) @part .) (ref_pattern (_) @part) (mut_pattern (_) @part .) (or_pattern (_) @part) (captured_pattern (_) @part)] @pattern
(struct_pattern type: (_) @type) @target
((struct_pattern (field_pattern name: (field_identifier) @key pattern: (_) @entry)) @keyed (#set! reads))
((struct_pattern (field_pattern name: (shorthand_field_identifier) @key @entry @local)) @keyed (#set! reads) (#set! shorthand))
([
  (let_declaration pattern: (identifier) @local)
  (let_condition pattern: (identifier) @local)
  (parameter pattern: (identifier) @local)
  (for_expression pattern: (identifier) @local)
  (field_pattern pattern: (identifier) @local)
  (match_pattern . (identifier) @local)
  (closure_parameters (identifier) @local)
  (tuple_struct_pattern "(" (identifier) @local)
  (tuple_pattern (identifier) @local)
  (slice_pattern (identifier) @local)
  (reference_pattern (identifier) @local)
  (ref_pattern (identifier) @local)
  (mut_pattern (identifier) @local)
  (captured_pattern . (identifier) @local)
]
  (#match? @local "^[a-z_]"))

; Imports
(use_declaration) @import
(scoped_use_list path: (_) @prefix list: (_) @prefixed)
[(use_declaration argument: [(identifier) @imported (scoped_identifier name: (_) @imported)]) (use_list [(identifier) @imported (scoped_identifier name: (_) @imported)])]
(use_as_clause path: [(identifier) @imported (self) @imported (scoped_identifier name: (_) @imported)] alias: (_) @alias)
(scoped_use_list path: [(identifier) @imported (scoped_identifier name: (_) @imported)] list: (use_list (self)))
(use_wildcard (_) @wildcard)
