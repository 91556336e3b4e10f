import { describe, expect, test } from "bun:test";
import { unmarked, withUsesMarked } from "../../test/support/marked";

/** In the files, a sure use stands between « and », and any other that is listed between ‹ and ›. */
function check(title, symbol, files) {
  test(title, async () => expect(await withUsesMarked(unmarked(files), symbol)).toEqual(files), 30_000);
}

describe("TypeScript", () => {
  const STORE = `export class Store {\n  save() { return this; }\n  static open(): Store { return new Store(); }\n}\nexport class Canvas {\n  save() {}\n}\n`;

  check("follows fields, results, generics, callbacks and tests of a type", "Store.save", {
    "store.ts": STORE,
    "app.ts": `import { Canvas, Store } from "./store";
class Box<T> {
  constructor(public held: T) {}
  each(visit: (item: T) => void) {}
}
class App {
  private stores = new Map<string, Store>();
  constructor(private readonly main: Store | undefined, private canvas: Canvas) {}
  async load(): Promise<Store[]> { return []; }
  async run(anything, shape: Canvas | Store) {
    this.main?.«save»().«save»(); this.canvas.save();
    Store.open().«save»();
    this.stores.get("a")!.«save»();
    for (const [, store] of this.stores) store.«save»();
    (await this.load()).filter((store) => store.«save»()).map((store) => new Canvas())[0].save();
    new Box(new Store()).each((store) => store.«save»());
    new Box(this.canvas).held.save();
    const { main } = this;
    main["«save»"]();
    if (shape instanceof Canvas) shape.save();
    anything.‹save›();
    new Date().save();
  }
}
`,
  });

  check("follows type guards, and doubts a proxy", "Store.save", {
    "store.ts": STORE,
    "app.ts": `import { Canvas, Store } from "./store";
function isStore(it: unknown): it is Store { return true; }
function isReady(it: unknown): boolean { return true; }
function run(error: Error, shape: Canvas | Store, store: Store) {
  if (isStore(error)) error.«save»();
  if (isReady(store)) store.«save»();
  new Proxy(store, {}).‹save›();
  error.save();
  if (!isStore(error)) return;
  error.«save»();
}
`,
  });

  check("tells the types of a union apart by their tags", "Circle.size", {
    "a.ts": `interface Circle { kind: "circle"; size: number }
type Shape = Circle | { kind: "square"; size: number } | { kind: "dot"; size: 0 };
const shapes: Shape[] = [{ kind: "circle", «size»: 1 }, { kind: "square", size: 1 }];
function area(shape: Shape) {
  if (shape.kind === "square") return shape.size;
  switch (shape.kind) {
    case "circle":
    // Falls through.
    case "dot":
      return shape.«size»;
    case "square":
      return shape.size + shapes.map((shape) => shape.«size»).length;
  }
  return shape.«size»;
}
`,
  });

  check("an attribute is a key of its component's parameter, wherever the tag stands", "Props.size", {
    "a.tsx": `import { memo } from "react";
import { Button, styled } from "kit";
interface Props { size: number }
function Box(props: Props) { return <Button size={props.«size»} />; }
const Kept = memo(Box);
const Styled = styled(Box);
const small = <Box «size»={1} />;
function Page(): Element { return show(<Kept «size»={2} />) ? <Box «size»={3} /> : <Styled ‹size›={4} />; }
`,
  });

  check("a key is a use of the type that its place asks for", "Options.limit", {
    "a.tsx": `interface Options { limit: number }
interface Other { limit: number; depth: number }
function run(options: Options, more: { all: Options[] }) {}
function View({ «limit» }: Options) { return <input limit={limit} />; }
const limit = 1;
run({ «limit» }, { all: [{ «limit»: 2 }] });
const other: Other = { limit, depth: 1 };
const loose = { ‹limit›: 3 };
const make = (): Options => ({ «limit»: 4 });
type Few = Pick<Options, "«limit»">;
<View «limit»={5} />;
`,
  });

  check("reads the aliases of a tsconfig and what it extends, and a package's exports", "round", {
    "config/base.json":
      '{ // shared\n "compilerOptions": { "baseUrl": "..", "paths": { "money": ["libs/cash/main.ts"], "@/*": ["libs/*"] } } }',
    "app/tsconfig.json": '{ "extends": ["@missing/config", "../config/base", "../../outside.json"] }',
    "libs/cash/package.json": '{ "name": "cash", "exports": { "./math": "./main.js" } }',
    "libs/cash/main.ts": 'export * from "./round";\n',
    "libs/cash/round.ts": "export function round() {}\n",
    "app/a.ts": 'import { «round» } from "money";\n«round»();\n',
    "app/b.ts": 'import * as cash from "@/cash/main";\ncash.«round»();\n',
    "app/c.ts": 'const { «round» } = await import("cash/math");\n«round»();\n',
    "app/d.ts": 'import { round } from "lodash";\nround();\nMath.round(1);\n',
  });

  check("a constructor is used where its class is called", "Cart.constructor", {
    "a.ts": "class Cart {\n  constructor(size: number) {}\n}\nlet cart: Cart = new «Cart»(1);\n",
  });
});

describe("JavaScript", () => {
  check("follows prototypes and what a module assigns to its exports", "Cart.total", {
    "cart.js":
      "function Cart() {}\nCart.prototype.total = function () {};\nCart.prototype.print = function () { this.«total»(); };\nmodule.exports = Cart;\n",
    "index.js": 'exports.make = function () { return new (require("./cart"))(); };\n',
    "pay.js":
      'const shop = require("./index");\nlet cart;\ncart = shop.make();\ncart.«total»();\n({ total() {} }).total();\n',
  });

  check("a component's tag may be written with hyphens", "PriceTag", {
    "tag.js": "export const PriceTag = {};\n",
    "Shelf.vue":
      '<template>\n  <«price-tag»></«price-tag»><«PriceTag» />\n</template>\n<script setup>\nimport { «PriceTag» } from "./tag";\n</script>\n',
  });
});

describe("Python", () => {
  check("a library's field or proxy may stand for the project's object", "Author.greet", {
    "a.py": `from lib import ForeignKey, Lock, Proxy
class Author:
    def greet(self): ...
class Book:
    author = ForeignKey("app.Author")
def show(book: Book, error: Exception):
    book.author.‹greet›(), Proxy(lambda: Author()).‹greet›(), Lock().greet()
    match error:
        case Author(): error.«greet»()
        case _: error.greet()
`,
  });

  check("a test of an attribute's type holds for that attribute", "Fault.explain", {
    "a.py": `class Fault(Exception):
    def explain(self): ...
class Result:
    error: BaseException
def check(result: Result, other: Result):
    assert isinstance(result.error, Fault)
    result.error.«explain»(), other.error.explain()
`,
  });

  check("a type in quotes is read like any other", "Cart.total", {
    "shop.py": "class Cart:\n    def total(self): ...\n",
    "a.py": `import shop
from typing import Optional
def pay(a: "shop.Cart | None", b: "dict[str, list[shop.Cart]]", c: Optional["shop.Cart"], d: "a cart", e: "str"):
    a.«total»(), b["x"][0].«total»(), c.«total»(), d.‹total›(), e.total()
`,
  });

  check("the names in a quoted type are uses, and a literal's are not", "Cart", {
    "shop.py": "class Cart: ...\n",
    "a.py": `import shop
from typing import Literal, TypeVar
from shop import «Cart»
T = TypeVar("T", bound="int | «Cart»")
def pay(a: "list[shop.«Cart»]", b: Literal["a | Cart"], c: "Literal['Cart']"): ...
`,
  });

  check("Self is the class that a method is called on", "Gift.wrap", {
    "a.py": `import typing as t
from typing_extensions import Self
class Cart:
    def __enter__(self) -> Self: ...
    def copy(self) -> "t.Self": ...
    def fill(self) -> t.Self: ...
class Gift(Cart):
    def wrap(self): ...
with Gift() as gift:
    gift.fill().«wrap»()
    gift.copy().«wrap»()
`,
  });

  check("follows annotations, attributes, properties and context managers", "Store.save", {
    "store.py": `class Store:
    def save(self): ...
    def __enter__(self):
        return self
    @classmethod
    def open(cls):
        return cls()

class Canvas:
    def save(self): ...
`,
    "app.py": `from typing import Optional
from store import Canvas, Store

class App:
    def __init__(self, stores: dict[str, "Store"], spare: Optional[Store] = None):
        self.stores = stores
        self.canvas = Canvas()
        self.spare = spare

    @property
    def main(self):
        return self.stores["main"]

    def run(self, anything, **options):
        self.main.«save»(), self.spare.«save»(), self.canvas.save()
        [store.«save»() for name, store in self.stores.items()]
        with Store.open() as store:
            getattr(store, "«save»")
        it = Canvas()
        it.save()
        it = Store()
        it.«save»()
        anything.‹save›()
        if isinstance(anything, Canvas):
            anything.save()
        options.save()
`,
  });

  check("a keyword names a field where the class has no constructor of its own", "Line.price", {
    "a.py": `from dataclasses import dataclass, replace

@dataclass
class Line:
    price: int

def quote(price): ...

line = Line(«price»=quote(price=1))
replace(line, «price»=line.«price»)
`,
  });

  check("an attribute is defined where it is first assigned", "Cart.items", {
    "a.py":
      "class Cart:\n    def __init__(self):\n        self.items = []\n    def clear(self):\n        self.«items» = {}.items()\n\nclass Gift(Cart):\n    def wrap(self):\n        self.«items» = self.«items»\n",
  });

  check("a test's parameter names a fixture, and has its value", "tests/conftest.py:cart", {
    "tests/conftest.py": "import pytest\n\n@pytest.fixture\ndef cart():\n    yield 1\n",
    "tests/test_a.py": "def test_total(«cart»):\n    assert «cart»\n\ndef helper(cart):\n    return cart\n",
    "other/test_b.py": "def test_total(cart): ...\n",
  });

  check("a default value and an annotation lie outside their function", "date", {
    "a.py":
      "class date: ...\n\ndef f(date: «date» = «date»()) -> «date»:\n    return date\n\n[date for date in «date»()]\n",
  });

  test("a long run of comments is no use", async () => {
    const files = { "a.py": `def f():\n${"    # f isn't called\n".repeat(4_000)}    «f»()\n` };
    expect(await withUsesMarked(unmarked(files), "f")).toEqual(files);
  });
});

describe("Go", () => {
  check("follows results, embedded fields, ranges and type switches", "Store.Save", {
    "go.mod": "module example.invalid/shop\n",
    "store/store.go":
      "package store\n\ntype Store struct{}\n\nfunc Open() (*Store, error) { return nil, nil }\n\nfunc (s *Store) Save() {}\n\ntype Saver interface{ Save() }\n",
    "main.go": `package main

import "example.invalid/shop/store"

type Canvas struct{}

func (Canvas) Save(path string) {}

type App struct {
	*store.Store
	all map[string][]*store.Store
}

func run(app App, saver store.Saver, it any) {
	store, _ := store.Open()
	store.«Save»()
	app.«Save»()
	for _, one := range app.all["a"] {
		one.«Save»()
	}
	saver.‹Save›()
	switch it := it.(type) {
	case Canvas:
		it.Save("")
	case App:
		it.«Save»()
	}
}
`,
  });

  check("follows a use in a generated file that is too large for the index to outline", "Line.Cost", {
    "line.go": "package shop\ntype Line struct{}\nfunc (Line) Cost() {}\n",
    "made.go": `// Code generated by hand. DO NOT EDIT.
package shop
func first() Line { return Line{} }
${Array.from({ length: 4_000 }, (_, n) => `func filler${n}() int {\n\treturn ${n}\n}\n`).join("")}
func pay() {
	first().«Cost»()
}
`,
  });

  check("a key is a field in a struct, and a value in a map", "Line.price", {
    "a.go":
      "package a\n\ntype Line struct{ price int }\n\nconst price = 1\n\nvar lines = []Line{{«price»: price}}\nvar names = map[int]*Line{price: {«price»: 2}}\n",
  });
});

describe("Java", () => {
  const FILES = (sure) => ({
    "main/shop/Store.java": `package shop;
public class Store {
  public void save(int id) {}
  public void save(String name) {}
  public static java.util.List<Store> all() { return null; }
}
`,
    "test/shop/App.java": `package shop;
import other.Canvas;
class App extends Store {
  void run(Canvas canvas, int save) {
    ${sure("save")}(save); save("a"); canvas.save(1);
    Store.all().stream().filter(it -> true).forEach(it -> it.${sure("save")}(2));
    for (var store : all()) store.‹save›(unknown());
  }
}
`,
  });
  check(
    "tells overloads apart, and follows packages and streams",
    "Store.java:3",
    FILES((name) => `«${name}»`),
  );

  check("a subclass inherits a member type, whichever name is resolved first", "Node.Visitor", {
    "Node.java": "class Node<T> { interface Visitor {} }\n",
    "Leaf.java": "class Leaf extends Node<Node.«Visitor»> { «Visitor» visitor; }\n",
  });

  check("a label in a switch is a member of its enum", "Size.SMALL", {
    "Size.java":
      "enum Size { SMALL }\nclass A {\n  static final int SMALL = 1;\n  void f(Size size, int n) {\n    switch (size) { case «SMALL»: }\n    switch (n) { case SMALL: }\n    f(Size.«SMALL», SMALL);\n  }\n}\n",
  });
});

describe("Kotlin", () => {
  check("follows properties, companions, lambdas and smart casts", "Store.save", {
    "shop/Store.kt": `package shop

class Store(val name: String) {
    fun save(force: Boolean = false) = this

    companion object {
        fun open() = Store("a")
    }
}

class Canvas {
    fun save() {}
}

fun Store.twice() = «save»().«save»()
`,
    "App.kt": `package app

import shop.Canvas
import shop.Store
import shop.twice

class App(private val stores: List<Store>, val canvas: Canvas?) {
    fun run(shape: Any) {
        Store.open().twice().«save»(force = true)
        stores.filter { it.«save»() != null }.forEach { store -> store.«save»() }
        canvas?.let { it.save() }
        stores[0].apply { «save»() }.«save»()
        for (store in stores) println("\${store.«save»()}")
        if (shape is Canvas) shape.save()
        when (shape) {
            is Store -> shape.«save»()
        }
    }
}
`,
  });

  check("a property of a constructor is named by keywords and templates", "Line.price", {
    "Line.kt":
      'data class Line(val price: Int) {\n    fun show() = "at $«price» each"\n}\n\nval line = Line(«price» = 1).copy(«price» = 2).«price»\n',
  });
});

describe("C#", () => {
  check("follows namespaces, partial classes, extension methods and tasks", "Store.Save", {
    "Store.cs": "namespace Shop.Data;\n\npublic partial class Store\n{\n    public Store Save() => this;\n}\n",
    "More.cs": `namespace Shop.Data
{
    public partial class Store
    {
        public void Twice() { «Save»().«Save»(); }
    }
    public class Canvas { public void Save() {} }
    public static class Extras { public static Canvas Draw(this Store store) => null; }
}
`,
    "App.cs": `using Shop.Data;

class App
{
    public Store Store { get; set; }
    Dictionary<string, List<Store>> all = new();
    async Task<Store> Load<T>() => null;
    async void Run(object shape)
    {
        Store?.«Save»().Draw().Save();
        var loaded = await this.Load<int>();
        loaded.«Save»();
        all["a"].Where(it => it.«Save»() != null).First().«Save»();
        if (shape is Canvas canvas) canvas.Save();
        foreach (var pair in all) pair.Value[0].«Save»();
        new Shop.Data.Store().«Save»();
    }
}
`,
  });

  check("an initializer sets a property", "Line.Price", {
    "Line.cs":
      "class Line { public int Price { get; init; } }\nclass Other { public int Price; }\nclass A {\n  Line a = new Line { «Price» = 1 };\n  Line b = new() { «Price» = new Other { Price = 2 }.Price };\n}\n",
  });
});

describe("Rust", () => {
  check("follows modules, options, patterns and the arguments of macros", "Store.save", {
    "Cargo.toml": '[package]\nname = "my-shop"\n',
    "src/lib.rs": "mod store;\npub use self::{store::{Canvas, Store}};\n",
    "src/store.rs": `pub struct Store { save: bool }
pub struct Canvas;
impl Store {
    pub fn open() -> Result<Self, ()> { todo!() }
    pub fn save(&self) -> bool { self.save }
}
impl Canvas {
    pub fn save(&self) {}
}
#[cfg(test)]
mod tests {
    use super::*;
    fn saves() { assert!(Store::open().unwrap().«save»()); }
}
`,
    "tests/app.rs": `use my_shop::{Canvas, Store};
enum Shape { Flat(Canvas), Kept { store: Box<Store> } }
fn run(shape: Shape, all: &[Store], spare: Option<Store>) -> Result<(), ()> {
    Store::open()?.«save»();
    all.iter().filter(|it| it.«save»()).map(Store::«save»);
    if let Some(spare) = spare { spare.«save»(); }
    match shape {
        Shape::Flat(it) => it.save(),
        Shape::Kept { store } => own!(store.«save»()),
    }
}
`,
  });

  check("knows the standard library's types under their paths", "Stack.pop", {
    "src/lib.rs": `use std::{cell::RefCell, collections::VecDeque};
struct Stack;
impl Stack { fn pop(&self) {} }
fn f(one: RefCell<Stack>, many: VecDeque<Stack>) { one.borrow().«pop»(); many.pop(); many[0].«pop»(); }
`,
  });

  check("a cell may give its value itself", "Place.column", {
    "src/lib.rs": "struct Place { column: u8 }\nfn f(at: std::cell::Cell<Place>) { at.get().‹column›; }\n",
  });

  check("a derived default is of its type", "Line.price", {
    "src/lib.rs":
      "#[derive(Default)]\nstruct Line { price: u8 }\nfn f() { let line = Line::default(); line.«price»; }\n",
  });

  check("a trait's method is related to its implementations, and to no other of that name", "Cart.total", {
    "src/lib.rs":
      "trait Priced { fn total(&self); }\nstruct Cart;\nstruct Bill;\nimpl Priced for Cart {\n    fn total(&self) {}\n}\nimpl Priced for Bill {\n    fn total(&self) {}\n}\nfn pay<T: Priced>(it: T, cart: Cart, bill: Bill) {\n    it.‹total›(); cart.«total»(); bill.total();\n}\n",
  });
});

describe("a word that another language keeps for an instance or its base is an ordinary name", () => {
  for (const word of ["parent", "base", "self", "cls"]) {
    check(`${word} in Java`, "Leaf.size", {
      "Node.java": "class Node {}\n",
      "Leaf.java": `class Leaf { int size() { return 0; } }\n`,
      "Tree.java": `class Tree extends Node {\n  Leaf ${word}() { return null; }\n  int all() { return ${word}().«size»(); }\n}\n`,
    });
    check(`${word} in Go`, word, {
      "a.go": `package a\n\nfunc ${word}() {}\n`,
      "b.go": `package a\n\ntype T struct{}\n\nfunc (t T) run() { «${word}»() }\n`,
    });
  }
});
