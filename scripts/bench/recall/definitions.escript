#!/usr/bin/env escript
%% Prints path, line and name of each definition in some files, as Erlang's own parser sees them before macros are expanded.
main(Paths) ->
    [io:format("~s\t~b\t~s~n", [Path, erl_anno:line(erl_syntax:get_pos(Form)), Name])
     || Path <- Paths, {ok, Forms} <- [epp_dodger:parse_file(Path)], Form <- Forms, Name <- names(Form)].

names(Form) ->
    case erl_syntax:type(Form) of
        function -> [text(erl_syntax:function_name(Form))];
        attribute ->
            case text(erl_syntax:attribute_name(Form)) of
                Kind when Kind == "module"; Kind == "record"; Kind == "define" -> [text(hd(erl_syntax:attribute_arguments(Form)))];
                Kind when Kind == "type"; Kind == "opaque"; Kind == "callback" -> [""];
                _ -> []
            end;
        _ -> []
    end.

text(Node) ->
    case erl_syntax:type(Node) of
        atom -> erl_syntax:atom_name(Node);
        variable -> erl_syntax:variable_literal(Node);
        application -> text(erl_syntax:application_operator(Node));
        _ -> ""
    end.
