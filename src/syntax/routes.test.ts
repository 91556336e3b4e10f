import { expect, test } from "bun:test";
import { outline } from "./outline";

test.each([
  [
    "a.py",
    '@app.route("/a", methods=["GET"])\n@login_required\ndef a(): pass',
    '@app.route("/a", methods=["GET"]) def a()',
  ],
  ["a.py", '@router.get(\n    "/a/{id}",\n)\ndef a(): pass', '@router.get("/a/{id}") def a()'],
  ["a.py", '@mock.patch("os.name")\ndef a(): pass', "def a()"],
  ["a.py", '# @app.route("/old")\ndef a(): pass', "def a()"],
  ["A.java", '@RestController\n@RequestMapping("/api")\nclass A {}', '@RequestMapping("/api") class A'],
  ["A.java", 'class A {\n  @GET\n  @Path("{id}")\n  void a() {}\n}', '@GET @Path("{id}") void a()'],
  ["A.java", "class A {\n  @Getter\n  @PostConstruct\n  void a() {}\n}", "void a()"],
  ["A.kt", 'class A {\n  @PostMapping("/a")\n  fun a() {}\n}', '@PostMapping("/a") fun a()'],
  ["A.groovy", "class A {\n  @Get('/a')\n  def a() {}\n}", "@Get('/a') def a() {}"],
  ["a.ts", 'class A {\n  @Get(":id")\n  a() {}\n}', '@Get(":id") a()'],
  ["A.cs", 'class A {\n  [Authorize, HttpGet("{id}")]\n  void B() {}\n}', '[Authorize, HttpGet("{id}")] void B()'],
  ["A.php", "<?php\n#[Route('/a')]\nfunction a() {}", "#[Route('/a')] function a()"],
  ["a.rs", '#[get("/a")]\nfn a() {}', '#[get("/a")] fn a()'],
])("in %s, the signature of %j", async (path, text, signature) => {
  const { symbols } = await outline(path, text);
  expect(symbols.findLast(({ name }) => name !== "").signature).toBe(signature);
});
