// The frame that a table shows, as a picture to save.

import { element } from "./dom.js";
import { ART } from "./site.js";

const CARD_WIDTH = 50;
const CARD_HEIGHT = 62;
const CARD_GAP = 6;
const PNG_SCALE = 3;

export function tablePicture(table) {
  const { frame, data, index, slots } = table;
  const loose = [frame.played.filter(Boolean), frame.showcase, frame.hand, ...(data.editor?.trays.slice(0, 1) ?? []).map(({ cards }) => cards)];
  const lines = [...frame.rows, ...loose.filter((cards) => cards.length)];
  const x = (slot) => 2 * CARD_GAP + slot * (CARD_WIDTH + CARD_GAP);
  // Cards that lie in no row stand a little apart.
  const y = (line) => 2 * CARD_GAP + line * (CARD_HEIGHT + CARD_GAP) + (line >= frame.rows.length ? 14 : 0);
  const width = x(Math.max(slots + 1, ...lines.map((cards) => cards.length))) + CARD_GAP;
  const height = y(lines.length) + CARD_GAP;
  const parts = lines.flatMap((cards, line) => {
    const at = (slot) => `x="${x(slot)}" y="${y(line)}" width="${CARD_WIDTH}" height="${CARD_HEIGHT}"`;
    const faces = cards.map((card, slot) =>
      ART.faces[table.headsOf(card)].replace("{number}", card).replace("<svg", `<svg data-card="${card}" ${at(slot)}`));
    if (line >= frame.rows.length) return faces;
    const places = Array.from({ length: slots - 1 }, (_, slot) => `<rect ${at(slot)} rx="6" fill="#000" opacity=".2"/>`);
    const total = frame.hides_totals ? "?" : data.totals[index][line];
    return [
      ...places,
      `<rect ${at(slots - 1)} rx="6" fill="none" stroke="#ffb4a8" stroke-width="2" stroke-dasharray="5 4"/>`,
      ...faces,
      `<use href="#take5-bull" fill="#fff" transform="translate(${x(slots) + 10} ${y(line) + 31}) scale(.85)"/>`,
      `<text x="${x(slots) + 22}" y="${y(line) + 38}" fill="#fff" font-size="20" font-weight="700">${total}</text>`,
    ];
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"
    font-family="Arial, sans-serif">${ART.definition}<rect width="100%" height="100%" rx="12" fill="#1d5c47"/>${parts.join("")}</svg>`;
  return new Blob([svg], { type: "image/svg+xml" });
}

export async function asPng(svg) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode();
  const canvas = Object.assign(element("canvas"), { width: image.width * PNG_SCALE, height: image.height * PNG_SCALE });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return new Promise((resolve) => canvas.toBlob(resolve));
}
