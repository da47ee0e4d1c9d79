// A chart as a PNG on white: its headline, what it measures, its figures and where they come from.

import { element, say } from "../runtime/dom.js";

const WIDTH = 720;
const EDGE = 24;
const INNER = WIDTH - 2 * EDGE;
const SHARPNESS = 2;
const TALLEST = 1200;
const FONT = "Helvetica, Arial, sans-serif"; // Plotly's picture cannot use the page's own font
const INK = "#20262c";
const QUIET = "#566069";

function canvas(height) {
  const sheet = element("canvas", "", null, { width: WIDTH * SHARPNESS, height: height * SHARPNESS });
  const pen = /** @type {CanvasRenderingContext2D} */ (sheet.getContext("2d"));
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, sheet.width, sheet.height);
  return pen;
}

// Writes from `top` down, in as many lines as it takes, and gives where it ends.
function write(pen, text, top, { size = 14, weight = 400, colour = INK, left = EDGE, width = INNER } = {}) {
  Object.assign(pen, { font: `${weight} ${size}px ${FONT}`, fillStyle: colour, textBaseline: "top" });
  const lines = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && pen.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  for (const [number, line] of lines.entries()) pen.fillText(line, left, top + 1.25 * size * number);
  return top + 1.25 * size * lines.length + 6;
}

function writeTable(pen, { rows }, top) {
  let bottom = top;
  for (const { cells, rowIndex } of rows) {
    const width = INNER / cells.length;
    const look = (column) => ({ left: EDGE + column * width, width: width - 12, weight: rowIndex && column ? 400 : 700 });
    bottom = Math.max(...[...cells].map((cell, column) => write(pen, cell.textContent, bottom, look(column))));
  }
  return bottom + 8;
}

export async function picture(chart, headline, summary, source = "") {
  const layout = structuredClone(chart.data.figure.layout);
  layout.font.family = FONT;
  const size = { width: INNER, height: layout.height };
  const src = await chart.plotly.toImage({ data: chart.traces, layout }, { ...size, scale: SHARPNESS });
  const plot = element("img", "", null, { src });
  await plot.decode();

  const pen = canvas(TALLEST);
  pen.scale(SHARPNESS, SHARPNESS);
  let top = write(pen, headline, EDGE, { size: 22, weight: 700 });
  top = write(pen, chart.data.alt, top, { colour: QUIET }) + 6;
  pen.drawImage(plot, EDGE, top, size.width, size.height);
  top += size.height + 12;
  if (chart.marked) top = write(pen, chart.marked.text, top, { weight: 700 }) + 6;
  if (summary) top = writeTable(pen, summary, top);
  top = write(pen, [say("app.name"), source].filter(Boolean).join(" · "), top, { size: 12, colour: QUIET });

  const cut = canvas(Math.ceil(top + EDGE / 2));
  cut.drawImage(pen.canvas, 0, 0);
  return new Promise((resolve) => cut.canvas.toBlob(resolve));
}
