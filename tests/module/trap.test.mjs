// No input is known to trap the wasm, so these tests break an instance by hand.
import { equal, ok, throws } from "node:assert/strict";
import { test } from "node:test";
import { analyze, countDistinct, init } from "../../dist/index.js";

const instances = [];
const { Instance } = WebAssembly;
WebAssembly.Instance = class {
  constructor(module, imports) {
    const guard =
      (call) =>
      (...args) => {
        if (this.isRuined) throw new WebAssembly.RuntimeError("unreachable");
        return call(...args);
      };
    const exports = Object.entries(new Instance(module, imports).exports);
    this.exports = Object.fromEntries(exports.map(([name, it]) => [name, typeof it === "function" ? guard(it) : it]));
    instances.push(this);
  }
};
await init();

function traps(call) {
  instances.at(-1).isRuined = true;
  throws(call, ({ code, cause }) => code === "internal" && cause instanceof WebAssembly.RuntimeError);
}

test("ordinary errors keep the instance", () => {
  throws(() => countDistinct(["?"]), { code: "invalid-input" });
  equal(countDistinct(["A-B"]), 2);
  equal(instances.length, 1);
});

test("a trap is reported once, and the next call gets a new instance", () => {
  traps(() => countDistinct(["A-B"]));
  equal(countDistinct(["A-B"]), 2);
  ok(!instances.at(-1).isRuined);
});

test("analyses from before a trap keep working, under the options they were made with", () => {
  const options = { puzzle: "tiles", join: "color" };
  const [hit, bystander, dropped] = ["AB", "CD", "EF"].map((text) => analyze(text, options));
  options.join = "any";
  traps(() => hit.toSvg());
  dropped.free();
  equal(hit.region(1).text, "B");
  equal(bystander.compare(0, 1).relation, "recolored");
});

test("a trap while freeing replaces the instance too", () => {
  const analysis = analyze("A", { puzzle: "tiles" });
  instances.at(-1).isRuined = true;
  analysis.free();
  equal(countDistinct(["A-B"]), 2);
});
