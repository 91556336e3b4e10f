{ lib, stdenv }:
let
  inherit (lib) sum;
  rate = 19;
  # Adds up.
  total = prices:
    let net = sum prices;
    in net * rate;
in
stdenv.mkDerivation {
  pname = "shop";
  services.cart.enable = true;
  meta = {
    price = lib.max (total [ 1 ]);
    "quoted name" = 1;
  };
}
