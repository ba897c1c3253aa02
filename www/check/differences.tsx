// Expected beside got, for the page and for "Compare my answer".
import type { Marked, Mismatch } from "../generated/types.js";
import { rowsOf } from "./marked.js";

export function Differences({ mismatches }: { mismatches: Mismatch[] }) {
  return (
    <div class="differences">
      {mismatches.map(({ expected, got, faults }) => (
        <div class="difference">
          <Piece heading="Expected" piece={expected} absent="No such piece" />
          <Piece heading="Got" piece={got} absent="Missing" />
          {mismatches.length > 1 && <p>{faults.join(" ")}</p>}
        </div>
      ))}
    </div>
  );
}

function Piece({ heading, piece, absent }: { heading: string; piece?: Marked; absent: string }) {
  return (
    <figure>
      <figcaption>{heading}</figcaption>
      {piece ? <Characters piece={piece} /> : <div class="absent">{absent}</div>}
    </figure>
  );
}

export function Characters({ piece }: { piece: Marked }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, and the keyboard must reach that
    <pre tabIndex={0}>
      {rowsOf(piece).map((row) => [
        row.map(({ text, isMarked, isBlank }) =>
          isMarked ? <mark>{text}</mark> : isBlank ? <span class="blank">{text}</span> : text,
        ),
        "\n",
      ])}
    </pre>
  );
}
