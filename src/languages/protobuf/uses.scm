(message_or_enum_type . (identifier) @use .)
(message_or_enum_type (identifier) (identifier) @loose)
(message_or_enum_type (identifier) @loose (identifier))
