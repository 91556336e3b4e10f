(formal_parameters (identifier) @local)
(class_heritage [(identifier) (member_expression)] @base)
