(function_definition name: (identifier) @name) @function
(class_definition name: (identifier) @name) @class
(type_alias_statement . (type [(identifier) @name (generic_type (identifier) @name)])) @type
(decorator) @prelude

; Attributes belong to their class.
(class_definition body: (block) @scope)

(assignment left: (identifier) @name right: (lambda)) @function
((assignment left: (identifier) @name) @constant (#match? @name "^_*[A-Z][A-Z0-9_]*$"))
(assignment left: [(identifier) @name (pattern_list (identifier) @name) (tuple_pattern (identifier) @name)]) @variable
