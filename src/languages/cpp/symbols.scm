; In a function, `Cart cart(prices());` is a variable, though it reads as a prototype.
(compound_statement (declaration declarator: (function_declarator declarator: (identifier) @name)))

((class_specifier name: (_) @name body: (_)) @class (#strip! @name "<.*"))
(alias_declaration name: (_) @name) @type
(concept_definition name: (_) @name) @interface
(template_parameter_list) @prelude

; `TEST(CartTest, AddsUp) {`
((function_definition
  declarator: (function_declarator
    declarator: (identifier) @taken
    parameters: (parameter_list . (parameter_declaration) @owner . (parameter_declaration) @name .))) @function
  (#match? @taken "^[A-Z_]*TEST[A-Z_]*$"))

((function_definition declarator: (reference_declarator (function_declarator declarator: (_) @name))) @function
  (#strip! @name "(?<!operator\\s*<?)<.*>(?=::|$)"))
((function_definition declarator: [(operator_cast) (qualified_identifier)] @name) @function
  (#match? @name "\\boperator\\b")
  (#strip! @name "\\s*\\(.*|<.*>"))

((field_declaration
  declarator: [
    (function_declarator declarator: [(field_identifier) (operator_name)] @name)
    (pointer_declarator declarator: (function_declarator declarator: [(field_identifier) (operator_name)] @name))
    (reference_declarator (function_declarator declarator: [(field_identifier) (operator_name)] @name))
  ]) @function
  (#match? @name "[a-z]"))
(declaration
  declarator: [
    (function_declarator declarator: [(destructor_name) (operator_name)] @name)
    (reference_declarator (function_declarator declarator: [(identifier) (operator_name)] @name))
  ]) @function
((field_declaration_list (declaration declarator: (function_declarator declarator: (identifier) @name)) @function)
  (#match? @name "[a-z]"))
