(command_name) @use @call
(type_identifier) @use
(member_name (simple_name) @loose)
(invokation_expression (member_name (simple_name) @call))

; Functions are passed by name, as in `Export-ModuleMember Get-Total`.
(generic_token) @loose
