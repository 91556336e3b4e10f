(get_attr (identifier) @loose)

; A module's variable is set by its name.
(attribute (identifier) @loose)
