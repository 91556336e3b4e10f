; C, and what C++ shares with it.

; A macro that makes a function, as in `SYSCALL_DEFINE1(close, ...) {`, goes by its first argument.
((function_definition
  declarator: (function_declarator declarator: (identifier) @taken parameters: (parameter_list . (parameter_declaration) @name))) @function
  (#match? @taken "^[A-Z][A-Z0-9_]+$")
  (#match? @name "^\\w+$")
  (#not-eq? @name "void"))

((function_definition
  declarator: [
    (function_declarator declarator: (_) @name)
    (pointer_declarator declarator: (function_declarator declarator: (_) @name))
    (pointer_declarator declarator: (pointer_declarator declarator: (function_declarator declarator: (_) @name)))
  ]) @function
  (#not-match? @name "^(if|for|while|switch|catch)$")
  (#strip! @name "(?<!operator\\s*<?)<.*>(?=::|$)|^\\(\\s*\\*?|(?<=\\w)(\\(.*)?\\)$"))

((declaration
  type: (_)
  declarator: [
    (function_declarator declarator: (identifier) @name)
    (pointer_declarator declarator: (function_declarator declarator: (identifier) @name))
    (pointer_declarator declarator: (pointer_declarator declarator: (function_declarator declarator: (identifier) @name)))
  ]) @function
  (#match? @name "[a-z]"))

(type_definition type: [(struct_specifier !name) (union_specifier !name)] declarator: (type_identifier) @name) @struct
(type_definition type: (enum_specifier !name) declarator: (type_identifier) @name) @enum
((type_definition declarator: (_) @name) @type (#strip! @name "^[^(]*\\((\\w+ )?\\s*\\*\\s*|^\\W+") (#strip! @name "\\W.*"))
((struct_specifier name: (_) @name body: (_)) @struct (#strip! @name "<.*"))
(union_specifier name: (_) @name body: (_)) @struct
(enum_specifier name: (_) @name body: (_)) @enum

; Skimming has taken the parameters off those that had any. One without a value is an include guard or a flag.
(preproc_def name: (_) @name value: (_)) @macro

((declaration (type_qualifier) @_qualifier declarator: (init_declarator declarator: (_) @name)) @constant
  (#any-of? @_qualifier "const" "constexpr")
  (#strip! @name "^[*&\\s]*(const\\s)?[*\\s]*|\\s*[\\[<].*|^\\(\\*|\\).*"))
((declaration declarator: (init_declarator declarator: (_) @name)) @variable
  (#strip! @name "^[*&\\s]*(const\\s)?[*\\s]*|\\s*[\\[<].*|^\\(\\*|\\).*"))
(declaration
  declarator: [(identifier) @name (pointer_declarator declarator: (identifier) @name) (array_declarator declarator: (identifier) @name)]) @variable
(compound_statement) @scope
