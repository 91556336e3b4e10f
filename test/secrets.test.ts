import { expect, test } from "bun:test";
import { symlinkSync } from "node:fs";
import { isSecret } from "../src/workspace/secrets";
import { block } from "./support/edits";
import { project } from "./support/project";

const HEADER = "-----BEGIN RSA PRIVATE KEY-----";
const BODY = "madeUp".repeat(10);

const SECRETS = {
  "prod.env": "TOKEN=hidden\n",
  ".dev.vars": "TOKEN=hidden\n",
  ".aws/credentials": "aws_secret_access_key=hidden\n",
  deploy_key: "-----BEGIN OPENSSH PRIVATE KEY-----\nhidden\n",
  "windows key.txt": Buffer.from(`\ufeff\r\n${HEADER}\r\nhidden\r\n`, "utf16le"),
  "account.json": JSON.stringify({ id: "hidden", private_key: `${HEADER}\n${BODY}\n` }),
  "terraform.tfvars": `id = "hidden"\nkey = "${HEADER}\\n${BODY}"\n`,
  "terragrunt.hcl": `id = "hidden"\nkey = <<EOT\n${HEADER}\n${BODY}\nEOT\n`,
  "cluster.yaml": "user: hidden\nclient-key-data: LS0tLS1CRUdJTg==\n",
};

const ORDINARY = {
  ".env.example": "PORT=shown\n",
  "credentials.py": "def shown(): pass\n",
  "pem.go": `package pem\n\nconst shown = \`${HEADER}\n${BODY}\`\n`,
  "keys.md": `# Keys shown\n\n${HEADER}\n${BODY}\n`,
  "rules.yaml": `shown: "${HEADER}"\n`,
};

test.each([
  ".env",
  "app/.env.local",
  ".ENV.production",
  "prod.env.bak",
  ".envrc",
  "id_rsa~",
  "a/.kube/config",
  "example/.env",
])("%s is a secret by its name", (path) => expect(isSecret(path)).toBe(true));

test.each([
  ".env.template",
  ".env.local.example",
  "sample.env",
  ".dev.vars.example",
  ".env.d.ts",
  ".environment.ts",
  ".env/lib/site.py",
  "config/prod.env.js",
  "src/credentials",
  "id_rsa.pub",
  "secrets.ts",
])("%s is not", (path) => expect(isSecret(path)).toBe(false));

test("no tool shows a file of secrets, and ordinary files that resemble one stay open", async () => {
  const repo = project({ ...SECRETS, ...ORDINARY });
  repo.git("remote", "add", "origin", "https://user:hidden@example.invalid/x");
  symlinkSync("prod.env", repo.path("link.txt"));
  await using server = await repo.serve();

  for (const file of [...Object.keys(SECRETS), ".git/config", "link.txt"]) {
    const replies = [
      await server.call("smart_read", { file, lines: "1-" }),
      await server.call("edit_file", { target_filepath: file, code_edit: block("hidde", "x"), dry_run: true }),
    ];
    for (const reply of replies)
      expect(reply).toMatchObject({ isError: true, text: expect.not.stringContaining("hidden") });
  }
  const found = (task) => JSON.parse(repo.run(["search", task, "--json"]).stdout).hits.map(({ path }) => path);
  expect(found("hidden").filter((path) => path in SECRETS)).toEqual([]);
  expect(new Set(found("shown"))).toEqual(new Set(Object.keys(ORDINARY)));

  const { skipped } = JSON.parse(repo.run(["index", "--json"]).stdout);
  expect(skipped.flatMap(({ path, reason }) => (reason === "secret" ? path : []))).toEqual(Object.keys(SECRETS).sort());
  expect(repo.run(["apply", ".env.example", block("PORT=shown", "PORT=80")]).code).toBe(0);
});
