(identifier) @use
(attribute object: (_) @receiver attribute: (_) @member)
(call function: [(identifier) @call (attribute attribute: (_) @call)])
(decorator [(identifier) @call (attribute attribute: (_) @call)])
(keyword_argument name: (_) @label)
(class_definition superclasses: (argument_list [(identifier) @base (attribute) @base (subscript value: (_) @base)]))

; A quoted annotation is code.
((type (string (string_content) @use)) (#match? @use "^\\w+$"))

[(function_definition) (lambda) (list_comprehension) (set_comprehension) (dictionary_comprehension) (generator_expression)] @scope
(global_statement (identifier) @global)
((typed_parameter . (identifier) @local type: (_) @type) (#strip! @type "[\"']|^(\\w+\\.)?Optional\\[|\\s*\\|\\s*None|[\\[\\]].*|^(\\w+\\.)?(Any|Union|Type|Annotated|Self)\\b.*"))
((typed_default_parameter name: (_) @local type: (_) @type) (#strip! @type "[\"']|^(\\w+\\.)?Optional\\[|\\s*\\|\\s*None|[\\[\\]].*|^(\\w+\\.)?(Any|Union|Type|Annotated|Self)\\b.*"))
(assignment left: (identifier) @local right: (call function: (_) @type))
(assignment left: (identifier) @local)
(parameters (identifier) @local)
(lambda_parameters (identifier) @local)
(default_parameter name: (identifier) @local)
(list_splat_pattern (identifier) @local)
(dictionary_splat_pattern (identifier) @local)
(pattern_list (identifier) @local)
(tuple_pattern (identifier) @local)
(for_statement left: (identifier) @local)
(for_in_clause left: (identifier) @local)
(named_expression name: (_) @local)
(as_pattern_target (identifier) @local)

[(import_statement) (import_from_statement)] @import
(import_statement name: (dotted_name) @module @alias)
(import_statement name: (dotted_name . (identifier) @module @alias . (identifier)))
(import_statement name: (aliased_import name: (_) @module alias: (_) @alias))
(import_from_statement module_name: (_) @module name: (dotted_name) @imported)
(import_from_statement module_name: (_) @module name: (aliased_import name: (_) @imported alias: (_) @alias))
(import_from_statement module_name: (_) @module (wildcard_import) @imported)
