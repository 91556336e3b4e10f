(class_interface "@interface" . (identifier) @name "(") @impl
(class_interface "@interface" . (identifier) @name) @class
((class_implementation "@implementation" . (identifier) @name) @impl (#set! methods-only))
(protocol_declaration "@protocol" . (identifier) @name) @interface

; A method goes by the first word of its selector.
(method_declaration (method_type) . (identifier) @name) @method
(method_definition (method_type) . (identifier) @name) @method
((property_declaration (struct_declaration (struct_declarator) @name)) @variable
  (#strip! @name "^[^^]*\\^\\s*|^[*\\s]+")
  (#strip! @name "^((const|_[A-Z]\\w+|__\\w+)\\s+)+")
  (#strip! @name "\\W.*"))
