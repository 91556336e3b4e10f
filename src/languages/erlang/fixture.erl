-module(cart).
-export([total/1]).

-define(RATE, 19).
-define(TAXED(Net), Net * ?RATE).
-record(cart, {items = []}).
-type price() :: integer().
-opaque id() :: binary().
-callback pay(price()) -> ok.

%% Adds up.
-spec total(#cart{}) -> price().
total(#cart{items = []}) -> 0;
total(#cart{items = Items}) ->
    ?TAXED(lists:sum(Items)).

total(Cart, Tip) -> total(Cart) + Tip.
