; A name with `$` is a template for `@eval`.
([(signature) (type_head)] @name (#match? @name "^[^(]*\\$"))
((assignment . [(call_expression . (_) @name) (where_expression . (call_expression . (_) @name))]) (#match? @name "\\$"))

(module_definition name: (_) @name) @module
((struct_definition (type_head) @name) @struct (#strip! @name "[\\s{<].*"))
((abstract_definition (type_head) @name) @type (#strip! @name "[\\s{<].*"))
((primitive_definition (type_head) @name) @type (#strip! @name "[\\s{<].*"))
((macro_definition (signature) @name) @macro (#strip! @name "\\(.*"))

; `Base.:+(a, b)` is `Base.+`, and `(cart::Cart)(item)`, which makes a cart callable, is `Cart`.
((function_definition (signature) @name) @function
  (#match? @name "^([^(]|\\([^()]+\\)\\()")
  (#strip! @name "^\\(\\w*::|^\\(|(?<=\\.):\\(?|^:\\(?")
  (#strip! @name "[{()].*"))
((assignment .
  [
    (call_expression . (_) @name)
    (typed_expression . (call_expression . (_) @name))
    (where_expression . [(call_expression . (_) @name) (typed_expression . (call_expression . (_) @name)) (where_expression . (call_expression . (_) @name))])
  ]) @function
  (#strip! @name "^\\(\\w*::|^\\(|(?<=\\.):\\(?|^:\\(?")
  (#strip! @name "[{()].*"))

((const_statement (assignment . (_) @name)) @constant (#match? @name "^[^,(]*(\\{|$)") (#strip! @name "\\s*(::|\\{).*"))
((macrocall_expression (macro_identifier) @_macro (macro_argument_list . (_) @name)) @enum
  (#eq? @_macro "@enum")
  (#strip! @name "::.*"))
((macrocall_expression (macro_identifier) @_macro (macro_argument_list . (string_literal) @name (_))) @section
  (#any-of? @_macro "@testset" "@testitem")
  (#strip! @name "^.|.$"))

; A string that stands alone documents what follows.
(source_file (string_literal) @prelude)
(module_definition (string_literal) @prelude)
