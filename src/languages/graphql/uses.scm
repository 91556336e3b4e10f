(named_type (name) @use)
(fragment_spread (fragment_name) @use)
(directive (name) @use)
(field (name) @loose)
