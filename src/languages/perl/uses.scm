((function) @use @call (#not-match? @use "::|^&"))
((bareword) @use (#not-match? @use "::"))
([(function) (bareword) (package)] @words (#match? @words "::|^&"))
(method_call_expression invocant: (_) @receiver method: (_) @member @call)
(quoted_word_list) @words
