// The ways to take a result away.
import { Solution } from "../api/engine.js";
import { compact } from "../api/state.js";
import type { Region } from "../generated/types.js";

export interface Export {
  name: string;
  about: string;
  file: string;
  make(): Blob | Promise<Blob>;
}

const MAX_TEXTS = 16 << 20;
const MAX_LISTED = 10_000;
const MAX_PIXELS = 4096;

const plain = (text: string, type = "text/plain"): Blob => new Blob([text], { type });
const json = (value: unknown): Blob => plain(`${JSON.stringify(value, undefined, 2)}\n`, "application/json");

async function toPng(svg: Blob): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(2, MAX_PIXELS / Math.max(image.width, image.height));
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.ceil(image.width * scale),
    height: Math.ceil(image.height * scale),
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("This browser could not make a PNG.")))),
  );
}

export function exportsOf(solution: Solution): Export[] {
  const { count, distinct, options } = solution;
  const { puzzle } = options;
  const svg = (): Blob =>
    plain(
      solution.use((solved) => solved.toSvg()),
      "image/svg+xml",
    );
  const texts = (): string[] => solution.use((solved) => solved.texts(MAX_TEXTS));
  const rows = (forContest: boolean): string[] => solution.use((solved) => solved.plainText(forContest)).split("\n");

  function result(): Blob {
    const regions: (Region | undefined)[] = [];
    for (let room = MAX_TEXTS; regions.length < Math.min(count, MAX_LISTED) && room > 0; ) {
      const region = solution.use((solved): Region | undefined => solved.region(regions.length));
      regions.push(region);
      room -= region?.text.length ?? 0;
    }
    const omitted = count - regions.length || undefined;
    return json({ options, count, distinct, notes: solution.use((solved) => solved.notes()), regions, omitted });
  }

  function testCase(): Blob {
    // The rows are a plain grid, so the options for reading no longer apply.
    const rules = compact({ ...options, read: undefined, empty: undefined, separator: undefined });
    return json({ input: rows(false), options: rules, expected: puzzle === "tiles" ? distinct : texts() });
  }

  function topcoder(): Blob {
    // The answer is the contest's, whatever the rules on the page.
    const layout = rows(true);
    const contest = new Solution(layout.join("\n"), { puzzle: "tiles" });
    contest.free();
    return plain(`{${layout.map((row) => JSON.stringify(row)).join(",\n ")}}\nReturns: ${contest.distinct}\n`);
  }

  const listed = count > MAX_LISTED ? `the first ${MAX_LISTED.toLocaleString("en")} regions` : "each region";
  return [
    { name: "Picture as SVG", about: "The whole board, in light colours", file: `${puzzle}.svg`, make: svg },
    {
      name: "Picture as PNG",
      about: "The same, for chats and slides",
      file: `${puzzle}.png`,
      make: () => toPng(svg()),
    },
    {
      name: `The ${puzzle} as text`,
      about: "Exact, with a blank line between them",
      file: `${puzzle}.txt`,
      make: () => plain(texts().join("\n\n")),
    },
    {
      name: "Result as JSON",
      about: `The counts, the notes and ${listed}`,
      file: `${puzzle}-result.json`,
      make: result,
    },
    {
      name: "Test case as JSON",
      about: "The input and its expected answer",
      file: `${puzzle}-test.json`,
      make: testCase,
    },
    ...(puzzle === "tiles"
      ? [
          {
            name: "Test case for Topcoder",
            about: "In the contest's letters, with its answer",
            file: "tiles-test.txt",
            make: topcoder,
          },
        ]
      : []),
  ];
}
