// `node fuzz/links.mjs [seconds] [first seed]`, after a build: mutates links until one is mishandled.
import { tryMutants } from "../tests/module/link-mutator.mjs";

const [seconds = 600, firstSeed = 1] = process.argv.slice(2).map(Number);
let [seed, opened, refused] = [firstSeed, 0, 0];
while (performance.now() < seconds * 1000) {
  const tally = await tryMutants(seed++, 1000);
  opened += tally.opened;
  refused += tally.refused;
}
console.log(`Seeds ${firstSeed} to ${seed - 1}: ${opened} mutants opened and ${refused} were refused, all rightly.`);
