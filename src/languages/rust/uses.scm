[(identifier) (type_identifier)] @use
(field_expression value: (_) @receiver field: (field_identifier) @member)
((scoped_identifier path: (_) @receiver name: (identifier) @member) (#strip! @receiver "(::)?<.*"))
(scoped_type_identifier path: (_) @receiver name: (_) @member)
(call_expression function: [(identifier) @call (field_expression field: (_) @call) (scoped_identifier name: (_) @call)])
(generic_function function: [(identifier) @call (field_expression field: (_) @call) (scoped_identifier name: (_) @call)])
(macro_invocation macro: (identifier) @call)

; A macro's arguments are mere tokens, so any name in them may be a member's.
(token_tree (identifier) @loose)

[(function_item) (function_signature_item) (closure_expression)] @scope
((parameter pattern: (identifier) @local type: (_) @type) (#strip! @type "^&('\\w+ )?(mut )?|<.*"))
(closure_parameters (identifier) @local)
(let_declaration pattern: (identifier) @local value: (struct_expression name: (_) @type))
(let_declaration pattern: (identifier) @local)

(use_declaration) @import
((use_declaration argument: (scoped_identifier path: (_) @module name: (_) @imported)) (#strip! @module "^(crate|self)::"))
((scoped_use_list path: (_) @module list: (use_list [(identifier) @imported (use_as_clause path: (identifier) @imported alias: (_) @alias)]))
  (#strip! @module "^(crate|self)::"))
((use_as_clause path: (scoped_identifier path: (_) @module name: (_) @imported) alias: (_) @alias) (#strip! @module "^(crate|self)::"))
