// Somebody else's project: a folder outside the checkout, in which programs can be run.
import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { root } from "../../tooling/shell.mjs";

// Under a git hook, git's variables would point each command here at the real repository.
const inherited = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^GIT_(DIR|INDEX|WORK)/.test(name)),
);

async function output(cwd, program, args, env = {}) {
  const shell = process.platform === "win32" && program.startsWith("np");
  const options = { cwd, shell, env: { ...inherited, PATH: process.env.PATH, ...env }, maxBuffer: 1 << 26 };
  const { stdout } = await promisify(execFile)(program, args, options).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

export class Project {
  folder = mkdtempSync(join(tmpdir(), "tileglass-"));
  env = {};

  constructor(files = {}) {
    process.on("exit", () => rmSync(this.folder, { recursive: true, force: true }));
    this.write(files);
  }

  path(name) {
    return join(this.folder, name);
  }

  write(files) {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(this.path(name)), { recursive: true });
      writeFileSync(this.path(name), content);
    }
  }

  /** What a program prints. If it fails, so does the test. */
  run(program, ...args) {
    return output(this.folder, program, args, this.env);
  }

  install(...packages) {
    return this.run("npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...packages);
  }
}

export const npmProject = (files = {}) =>
  new Project({ "package.json": JSON.stringify({ private: true, type: "module" }), ...files });

/** A git repository of the checkout as it is now, uncommitted changes included. */
export async function snapshot() {
  const copy = new Project();
  const names = await output(root, "git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const name of names.split("\0")) {
    if (name && existsSync(join(root, name))) cpSync(join(root, name), copy.path(name), { recursive: true });
  }
  const settings = ["user.name=Test", "user.email=test@example.invalid", "commit.gpgSign=false"];
  await copy.run("git", "init", "--quiet");
  await copy.run("git", "add", "--all");
  await copy.run("git", ...settings.flatMap((setting) => ["-c", setting]), "commit", "--no-verify", "-m", "Snapshot");
  return Object.assign(copy, { url: pathToFileURL(copy.folder).href });
}
