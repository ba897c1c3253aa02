// The page's own controls: the puzzle switch, the menus and Share.
import { withEngine } from "../api/engine.js";
import { button, h, watcher } from "../element/dom.js";
import type { View } from "../element/figure.js";
import { draftsDialog } from "./dialogs/drafts.js";
import { embedDialog } from "./dialogs/embed.js";
import { exerciseDialog } from "./dialogs/exercise.js";
import { exportDialog } from "./dialogs/export.js";
import { share } from "./dialogs/share.js";
import { EXAMPLES } from "./examples.js";
import { acceptFiles } from "./files.js";
import { notify } from "./notices.js";
import { menu, segments } from "./widgets.js";
import { exampleSnapshot, type Workspace } from "./workspace.js";

const SIZES = { Small: 12, Medium: 20, Large: 48, Huge: 200 };
const CORNER = /^\s*(\+[-=]{2,}.*\+|[┌╭┏╔].*[┐╮┓╗])\s*$/m;

export function toolbarView(workspace: Workspace): View {
  const { figure } = workspace;
  const pickFile = acceptFiles(workspace);
  const puzzles = segments("Puzzle", { tiles: "Tiles", pieces: "Pieces" }, (puzzle) => workspace.switchTo(puzzle));
  const [switched, misplaced] = [watcher(), watcher()];
  let withdraw: (() => void) | undefined;

  const examples = menu("Examples", () =>
    EXAMPLES[workspace.puzzle].map((example) =>
      button(example.name, () => workspace.put(exampleSnapshot(workspace.puzzle, example))),
    ),
  );

  function roll(width: number): void {
    const { puzzle } = workspace;
    const text = withEngine((engine) => engine.randomText(puzzle, width, Math.random() * 2 ** 32));
    workspace.put({ text, options: puzzle === "tiles" ? { puzzle } : { puzzle, symmetry: "rotate", pitch: [4, 2] } });
  }
  const random = menu("Random", () => Object.entries(SIZES).map(([name, width]) => button(name, () => roll(width))));

  const more = menu("More", () => {
    const { solution, concealed } = figure;
    const exportItem = button("Export…", () => figure.solution && exportDialog(figure.solution));
    exportItem.disabled = !solution || concealed;
    return [
      button("Open a file…", pickFile),
      button("Earlier drafts…", () => draftsDialog(workspace)),
      exportItem,
      button("Embed…", () => embedDialog(figure)),
      button("Set an exercise…", () => exerciseDialog(workspace)),
      h("a", { href: lesson.href }, "Read the lesson"),
    ];
  });

  const lesson = h("a", { class: "lesson" }, "Lesson");
  const shareButton = button("Share", () => share(figure.state));
  shareButton.className = "primary share";

  function moveToPieces(): void {
    const { text } = figure;
    figure.travel("undo");
    workspace.put({ text, options: { puzzle: "pieces" } });
  }

  function render(): void {
    if (switched(workspace.puzzle)) {
      puzzles.show(workspace.puzzle);
      lesson.href = `lessons/${workspace.puzzle}.html`;
    }
    const isDiagram = figure.isTiles && !figure.exercise && CORNER.test(figure.text.slice(0, 2000));
    if (!misplaced(isDiagram)) return;
    withdraw?.();
    if (isDiagram)
      withdraw = notify("This looks like a box diagram.", { label: "Solve it as pieces", run: moveToPieces });
  }

  return {
    element: h("div", { class: "toolbar" }, puzzles.element, examples, random, lesson, more, shareButton),
    render,
  };
}
