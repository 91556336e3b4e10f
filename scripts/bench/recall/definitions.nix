# Path, line and name of each attribute that some files of nixpkgs' library give out, as Nix's evaluator places them.
{ files }:
let
  inherit (builtins) attrNames concatMap concatStringsSep functionArgs isAttrs isFunction pathExists unsafeGetAttrPos;
  linesOf = path:
    let
      file = import path;
      isModule = isFunction file && attrNames (functionArgs file) == [ "lib" ];
      set = if isModule then file { lib = import (dirOf path); } else null;
      line = name:
        let place = unsafeGetAttrPos name set;
        in if place.file or "" == path then [ "${path}\t${toString place.line}\t${name}\n" ] else [ ];
    in if pathExists "${dirOf path}/default.nix" && isAttrs set then concatMap line (attrNames set) else [ "${path}\t0\t\n" ];
in
concatStringsSep "" (concatMap linesOf (builtins.fromJSON files))
