// The app's icons: each is one stroked path on a grid of 24. A line of no length draws a dot.

import { element } from "./dom.js";

const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const box = (x, y, width, height) =>
  `M${x + 2} ${y}h${width - 4}q2 0 2 2v${height - 4}q0 2-2 2h${4 - width}q-2 0-2-2v${4 - height}q0-2 2-2z`;

export const ICONS = {
  advisor: "M9.5 21h5M9 17.5h6c0-3 3.5-4 3.5-8a6.5 6.5 0 0 0-13 0c0 4 3.5 5 3.5 8z",
  back: "M19 12H5M11 6l-6 6 6 6",
  charts: "M3 21h18M5 21v-8h4.5v8M9.5 21V4h5v17M14.5 21V9H19v12",
  check: "M5 12.5l4.5 4.5L19 7",
  clear: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  close: "M6 6l12 12M18 6L6 18",
  compare: "M12 4v16M8 20h8M5 7h14M5 7l-3 7q3 3 6 0zM19 7l-3 7q3 3 6 0z",
  course: `${ring(6, 19, 2)}${ring(18, 5, 2)}M8 19h8a3.5 3.5 0 0 0 0-7H8a3.5 3.5 0 0 1 0-7h8`,
  daily: `${box(3.5, 5, 17, 16)}M3.5 10h17M8 3v4M16 3v4${ring(12, 15.5, 1)}`,
  dice: `${box(4, 4, 16, 16)}${[[8.5, 8.5], [15.5, 8.5], [12, 12], [8.5, 15.5], [15.5, 15.5]].map(([x, y]) => ring(x, y, 0.4)).join("")}`,
  download: "M12 4v11M7 10l5 5 5-5M4 20h16",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  erase: "M9 5h12v14H9l-6.5-7zM12 9.5l5 5M17 9.5l-5 5",
  examples: box(4, 4, 6.5, 6.5) + box(13.5, 4, 6.5, 6.5) + box(4, 13.5, 6.5, 6.5) + box(13.5, 13.5, 6.5, 6.5),
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  file: "M6 3h8l5 5v13H6zM14 3v5h5M9.5 13h6M9.5 17h6",
  hidden: `M2 12q10-13 20 0-10 13-20 0${ring(12, 12, 2.5)}M4 20L20 4`,
  history: `${ring(12, 12, 9)}M12 7v5l3.5 2`,
  info: `${ring(12, 12, 9)}M12 11v5.5${ring(12, 7.7, 0.2)}`,
  keyboard: `${box(2, 6, 20, 12)}M6 10h.01M10 10h.01M14 10h.01M18 10h.01M8 14.5h8`,
  lab: "M8.5 3h7M10 3v6l-5.5 10q-.8 2 1.3 2h12.4q2.1 0 1.3-2L14 9V3M7 15h10",
  learn: "M2 9l10-5 10 5-10 5zM6 11.5V16q6 5 12 0v-4.5M22 9v6",
  menu: "M4 6.5h16M4 12h16M4 17.5h16",
  numbers: `${box(3, 4, 18, 16)}M3 9.5h18M3 14.7h18M10 4v16`,
  people: `${ring(9, 8, 3.5)}M2.5 20a6.5 6 0 0 1 13 0M16 4.8a3.5 3.5 0 0 1 0 6.4M18 14.6q3.5 1.6 3.5 5.4`,
  play: "M7 4.5v15L19.5 12z",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13.5h10V21H7z",
  progress: "M3 17l6-6 4 4 8-8M15.5 7H21v5.5",
  puzzle: "M4 8h4.5a2.6 2.6 0 1 1 3 0H16v4.5a2.6 2.6 0 1 1 0 3V20H4v-4.5a2.2 2.2 0 1 0 0-3z",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
  review: `${ring(10.5, 10.5, 6.5)}M15.5 15.5L21 21`,
  rules: "M12 6Q8 3.5 3 5v14q5-1.5 9 1 4-2.5 9-1V5q-5-1.5-9 1v14",
  sandbox: `${box(3, 6, 11, 15)}M10 3.2l9 1.6q2 .4 1.7 2.3L19 16.5q-.3 1.5-1.8 1.6`,
  scores: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3.5q0 5 4 5.5M17 6h3.5q0 5-4 5.5M12 14v6M8 20h8",
  send: "M21 3L3 10.5l7.5 3 3 7.5zM21 3L10.5 13.5",
  settings: `M4 7h9M18 7h2M4 17h2M11 17h9${ring(15.5, 7, 2.5)}${ring(8.5, 17, 2.5)}`,
  share: `${ring(6, 12, 2.7)}${ring(18, 5.5, 2.7)}${ring(18, 18.5, 2.7)}M8.5 10.7l7-3.9M8.5 13.3l7 3.9`,
  steps: `M10 6h10M10 12h10M10 18h10${ring(5, 6, 0.7)}${ring(5, 12, 0.7)}${ring(5, 18, 0.7)}`,
  undo: "M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3",
  upload: "M12 15V4M7 9l5-5 5 5M4 20h16",
  variants: "M12 21v-7L5 5M12 14l7-9M4.5 10V4.5H10M19.5 10V4.5H14",
  voice: "M3 9.5h4l5-4.5v14l-5-4.5H3zM15.5 9q2.5 3 0 6M18.5 6q5 6 0 12",
};

export function iconElement(name) {
  const node = element("span", "icon");
  node.innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`;
  return node;
}

// Gives a control its words, after its icon if it has one.
export function setLabel(node, label, icon = "") {
  if (node.textContent === label && node.icon === icon) return;
  node.icon = icon;
  node.replaceChildren(...(icon ? [iconElement(icon)] : []), label);
}

export function nameByIcon(button, name, icon) {
  setLabel(button, "", icon);
  button.ariaLabel = button.title = name;
}
