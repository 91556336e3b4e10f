; C, and what C++ shares with it.

[(identifier) (type_identifier)] @use
(field_expression argument: (_) @receiver field: (field_identifier) @member)
(call_expression function: [(identifier) @call (field_expression field: (_) @call)])

; The grammars leave a macro's value as text.
(preproc_arg) @words

(function_definition) @scope
(parameter_declaration declarator: [(identifier) @label (pointer_declarator declarator: (identifier) @label)])
(function_definition
  declarator: (function_declarator
    parameters: (parameter_list (parameter_declaration type: (_) @type declarator: [(identifier) @local (_ (identifier) @local)]))))
(declaration type: (_) @type declarator: [(identifier) @local (init_declarator declarator: [(identifier) @local (pointer_declarator (identifier) @local)])])
