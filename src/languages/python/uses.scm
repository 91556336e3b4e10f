; Names
(identifier) @use
(attribute object: (_) @receiver attribute: (_) @member)
(member_type (_) @receiver (identifier) @member)
(dotted_name (identifier) @receiver . (identifier) @member)
(keyword_pattern . (identifier) @member)
(decorator [(identifier) @call (attribute attribute: (_) @call)])

; Strings that are code: quoted annotations, `__all__`, and the names that `getattr` and its like take.
([(type (string (string_content) @quoted @same) @expression) (type (subscript subscript: (string (string_content) @quoted @same) @expression))]
  (#set! nothing "None"))
([
  (subscript value: (_) @_type subscript: [(string (string_content) @quoted @same) @expression (list (string (string_content) @quoted @same) @expression)])
  (generic_type (identifier) @_type (type_parameter (type (list (string (string_content) @quoted @same) @expression))))
]
  (#match? @_type "(^|\\.)(Callable|Optional|Union|[Tt]ype|[Ll]ist|[Dd]ict|[Tt]uple|Sequence|Iterable|Iterator|Awaitable|Mapping)$")
  (#match? @quoted "^(\\w+\\.)*_?[A-Z]")
  (#set! nothing "None"))
([(generic_type (identifier) @_type (type_parameter (type (string (string_content) @label)))) (subscript value: (_) @_type subscript: (string (string_content) @label))]
  (#match? @_type "(Literal|Annotated)$"))
((call function: (_) @_cast arguments: (argument_list . (string (string_content) @quoted @same) @expression)) (#match? @_cast "^(\\w+\\.)?cast$") (#set! nothing "None"))
([(assignment left: (identifier) @_all right: (_ (string (string_content) @use))) (augmented_assignment left: (identifier) @_all right: (_ (string (string_content) @use)))]
  (#eq? @_all "__all__"))
((assignment left: (identifier) @_slots right: (_ (string (string_content) @member))) (#eq? @_slots "__slots__"))
((call function: (_) @_callee arguments: (argument_list . (_) @receiver . (string . (string_start) . (string_content) @member . (string_end))))
  (#match? @_callee "(^(get|set|has|del)attr|\\.setattr|patch\\.object)$")
  (#set! apart))
((call function: (_) @_callee arguments: (argument_list . (string (string_content) @words)))
  (#match? @_callee "(^|\\.)(patch|setattr|usefixtures|getfixturevalue)$"))

; Expressions
(call function: (_) @callee arguments: [(argument_list) @arguments (generator_expression) @item]) @expression
(keyword_argument name: (_) @keyword value: (_) @entry) @argument
[(list_splat) (dictionary_splat)] @spread
(subscript value: (_) @same subscript: (slice)) @expression
(subscript value: (_) @indexed) @expression @items
((generic_type (identifier) @indexed (type_parameter) @items) @expression (#set! generic))
[(parenthesized_expression) (union_type)] @expression @options
(binary_operator left: (_) @same operator: "|" right: (_) @same) @expression
(boolean_operator left: (_) @same operator: "or" right: (_) @same) @expression
(boolean_operator operator: "and" right: (_) @same) @expression
(conditional_expression . (_) @same (_) @same .) @expression
((await (_) @same) @expression (#set! take "awaited"))
([(list) (set)] @expression @items (#set! library "list"))
([(list_comprehension body: (_) @item) (set_comprehension body: (_) @item) (generator_expression body: (_) @item)] @expression (#set! library "list"))
([(dictionary . (pair key: (_) @item value: (_) @item)) (dictionary_comprehension body: (pair key: (_) @item value: (_) @item))] @expression (#set! library "map"))
((dictionary) @expression (#set! library "map"))
[(tuple) (expression_list)] @expression @items
[(string) (concatenated_string) (integer) (float) (true) (false)] @plain
[(none) (ellipsis)] @nothing

; Functions and classes
[(list_comprehension) (set_comprehension) (dictionary_comprehension) (generator_expression)] @scope
(block) @branch
[(for_statement) (while_statement)] @loop
(function_definition name: (_) @name return_type: (_)? @result body: (_) @body) @function
(lambda body: (_) @body @return) @function
(return_statement (_) @return)
(yield (_) @yield)
(class_definition name: (_) @name) @class
(class_definition superclasses: (argument_list [(identifier) (attribute) (subscript) (call)] @base))
(class_definition superclasses: (argument_list (subscript subscript: (identifier) @generic.use)))
(class_definition superclasses: (argument_list (keyword_argument name: (_) @label)))
[(function_definition type_parameters: (_ (type (identifier) @generic))) (class_definition type_parameters: (_ (type (identifier) @generic)))]
(type_alias_statement . (type [(identifier) @name (generic_type (identifier) @name)]) (type) @result) @typealias
((assignment left: (identifier) @generic right: (call function: (_) @_callee)) (#match? @_callee "TypeVar$"))
((assignment left: (identifier) @target right: (call function: (_) @_callee arguments: (_ (keyword_argument name: (_) @_bound value: [(identifier) @type (string (string_content) @quoted @type)]))))
  (#match? @_callee "TypeVar$")
  (#eq? @_bound "bound"))
((decorated_definition (decorator) @_decorator definition: (_ name: (_) @marked)) (#match? @_decorator "property$") (#set! getter))
((decorated_definition (decorator) @_decorator definition: (_ name: (_) @marked)) (#match? @_decorator "\\.(setter|deleter)$") (#set! setter))
((decorated_definition (decorator) @_decorator definition: (_ name: (_) @marked)) (#match? @_decorator "\\boverride$") (#set! overrides))
((decorated_definition (decorator) @_decorator definition: (_ name: (_) @marked))
  (#not-match? @_decorator "^@(\\w+\\.)*(staticmethod|classmethod|abstractmethod|override|overload|final|wraps|cache|lru_cache|(async)?contextmanager|dataclass)\\b")
  (#set! decorated))

; A test's parameters, and a fixture's, name fixtures.
((decorated_definition (decorator) @_decorator definition: (_ name: (_) @marked)) (#match? @_decorator "^@(\\w+\\.)?fixture\\b") (#set! fixture))
((function_definition name: (_) @_name parameters: (parameters [(identifier) @marked (typed_parameter . (identifier) @marked)])) (#match? @_name "^test") (#set! injected))
((decorated_definition (decorator) @_decorator definition: (function_definition parameters: (parameters [(identifier) @marked (typed_parameter . (identifier) @marked)])))
  (#match? @_decorator "^@(\\w+\\.)?fixture\\b")
  (#set! injected))

; Parameters
((parameters . [(identifier) @self (typed_parameter . (identifier) @self)]) (#any-of? @self "self" "cls"))
[(parameters (identifier) @local @parameter) (lambda_parameters (identifier) @local @parameter)]
(typed_parameter . (identifier) @local type: (_) @type) @parameter
([(default_parameter name: (_) @local value: (_) @value) (typed_default_parameter name: (_) @local type: (_) @type)] @parameter (#set! optional) (#set! default))
([(parameters (list_splat_pattern) @parameter) (lambda_parameters (list_splat_pattern) @parameter) (typed_parameter (list_splat_pattern)) @parameter] (#set! rest))
([(parameters (dictionary_splat_pattern) @parameter) (lambda_parameters (dictionary_splat_pattern) @parameter) (typed_parameter (dictionary_splat_pattern)) @parameter] (#set! keywords))
((list_splat_pattern (identifier) @target) @expression @type (#set! library "list"))
((dictionary_splat_pattern (identifier) @target) @expression @type (#set! library "map"))
((keyword_separator) @parameter (#set! rest) (#set! separator))

; Variables
[(global_statement (identifier) @global) (nonlocal_statement (identifier) @global)]
((assignment left: (_) @target type: (_) @_type right: (_) @value) (#match? @_type "(TypeAlias|Final|ClassVar)$") (#set! outside))
((assignment left: (_) @target type: (_) @type) (#not-match? @type "(TypeAlias|Final|ClassVar)$"))
((assignment left: (_) @target right: (_) @value @same) @expression (#set! outside))
((assignment left: (attribute object: (identifier) @_self attribute: (_) @field) type: (_)? @type right: (_)? @value) (#any-of? @_self "self" "cls") (#set! assigned))
((pattern_list (attribute object: (identifier) @_self attribute: (_) @field)) (#eq? @_self "self") (#set! assigned))
([(for_statement left: (_) @target right: (_) @value) (for_in_clause left: (_) @target right: (_) @value)] (#set! take "contained") (#set! outside))
(named_expression name: (_) @local value: (_) @value @same) @expression
((with_statement "async" (with_clause (with_item value: (as_pattern . (_) @value alias: (_) @target)))) (#set! through "__aenter__"))
((with_item value: (as_pattern . (_) @value alias: (_) @target)) (#set! through "__enter__"))
(except_clause (as_pattern . (_) @value alias: (_) @target))
[(pattern_list) (tuple_pattern)] @pattern @items
[
  (assignment left: (identifier) @local)
  (for_statement left: (identifier) @local)
  (for_in_clause left: (identifier) @local)
  (pattern_list (identifier) @local)
  (tuple_pattern (identifier) @local)
  (list_pattern (identifier) @local)
  (list_splat_pattern (identifier) @local)
  (dictionary_splat_pattern (identifier) @local)
  (as_pattern_target [(identifier) @local (tuple (identifier) @local)])
]

; Tests of a type
((call function: (identifier) @_callee arguments: (argument_list . [(identifier) (attribute)] @narrowed . (_) @type)) (#eq? @_callee "isinstance"))
[(if_statement condition: (_) @guard consequence: (_) @guarded) (elif_clause condition: (_) @guard consequence: (_) @guarded)]
[(conditional_expression . (_) @guarded . (_) @guard) (boolean_operator left: (call) @guard operator: "and" right: (_) @guarded)]
(not_operator) @negated
(match_statement subject: [(identifier) (attribute)] @narrowed body: (_ (case_clause . (case_pattern (class_pattern . (dotted_name) @type))) @where))

; Imports
[(import_statement) (import_from_statement)] @import
[(import_statement (dotted_name (_) @label)) (aliased_import (dotted_name (_) @label)) (import_from_statement module_name: (dotted_name (_) @label)) (relative_import (dotted_name (_) @label))]
(import_statement name: (dotted_name . (identifier) @module @alias))
(import_statement name: (aliased_import name: (_) @module alias: (_) @alias))
(import_from_statement module_name: (_) @module name: [(dotted_name) @imported (aliased_import name: (_) @imported alias: (_) @alias)])
(import_from_statement module_name: (_) @module @wildcard (wildcard_import))
