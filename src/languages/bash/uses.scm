(command_name (word) @use @call)
(variable_name) @use

; Functions are passed by name, as in `trap clean_up EXIT`.
(command argument: (word) @loose)
