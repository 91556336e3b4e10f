; A tag calls its component, with its attributes as one object.
([(jsx_opening_element name: (_) @callee) (jsx_self_closing_element name: (_) @callee)] @expression @item @spread (#set! tag))
([
  (jsx_opening_element name: (_) @_tag (jsx_attribute . (property_identifier) @key (jsx_expression (_) @entry)?))
  (jsx_self_closing_element name: (_) @_tag (jsx_attribute . (property_identifier) @key (jsx_expression (_) @entry)?))
] @keyed
  (#set! tag))

; A tag in lower case is the browser's, and so are its attributes.
([(jsx_opening_element name: (identifier) @label) (jsx_closing_element name: (identifier) @label) (jsx_self_closing_element name: (identifier) @label)]
  (#match? @label "^[a-z]"))
([(jsx_opening_element name: (identifier) @_tag (jsx_attribute . (_) @label)) (jsx_self_closing_element name: (identifier) @_tag (jsx_attribute . (_) @label))]
  (#match? @_tag "^[a-z]"))
