/** Strokes on a 20 x 20 grid. */
export const ICONS = {
  back: "M12 5l-5 5 5 5",
  close: "M5 5l10 10M15 5L5 15",
  copy: "M7 7h9v9H7zM4 13V4h9",
  done: "M4 10l4 4 8-8",
  first: "M14 5l-5 5 5 5M6 5v10",
  fit: "M4 8V4h4M12 4h4v4M16 12v4h-4M8 16H4v-4",
  forward: "M8 5l5 5-5 5",
  last: "M6 5l5 5-5 5M14 5v10",
  minus: "M5 10h10",
  open: "M8 5H4v11h11v-4M11 4h5v5M16 4l-7 7",
  pause: "M7 5v10M13 5v10",
  play: "M7 4l9 6-9 6z",
  plus: "M5 10h10M10 5v10",
  redo: "M13 4l3 4-3 3M16 8H8a4 4 0 000 8h3",
  reset: "M4 4v4h4M4.5 8A6 6 0 114 11",
  undo: "M7 4L4 8l3 3M4 8h8a4 4 0 010 8H9",
};
