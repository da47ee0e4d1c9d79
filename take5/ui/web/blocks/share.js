// Sharing: a link, its QR code, and the page's table as a picture.

import { ART, BLOCKS, Dropdown, element, saveFile, say, setText } from "../runtime/dom.js";
import { setLabel } from "../runtime/icons.js";
import { runtime } from "../runtime/runtime.js";

// Putting text on the clipboard.
// Gives whether it worked. If not, the field's text is left selected for the browser's own menu.
async function copyFrom(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Pages on plain HTTP, as on a school's own network, have only the older command.
    return document.execCommand("copy");
  }
}

BLOCKS.CopyText = class {
  node = element("div", "stack copy-text");
  button = element("button", "control", this.node);
  status = element("p", "words tone-small", this.node, { role: "status" });
  field = element("textarea", "", element("div", "field", this.node), { readOnly: true, rows: 4, hidden: true });

  constructor() {
    this.button.onclick = async () => {
      this.field.hidden = false; // only what is shown can be selected
      const isCopied = await copyFrom(this.field);
      setText(this.status, say(isCopied ? "share.text_copied" : "share.copy_text_yourself"));
      if (isCopied) this.button.focus();
    };
  }

  update({ label, text, to, primary = false }) {
    setLabel(this.button, label, "send");
    this.button.classList.toggle("primary", primary);
    this.field.ariaLabel = label;
    const message = `${text}\n${runtime.publicLink(to)}`;
    if (message === this.field.value) return;
    Object.assign(this.field, { value: message, hidden: true });
    setText(this.status, "");
  }
};

// The frame that a table shows, as a picture to save.
const CARD_WIDTH = 50;
const CARD_HEIGHT = 62;
const CARD_GAP = 6;
const PNG_SCALE = 3;

function tablePicture(table) {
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

async function asPng(svg) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode();
  const canvas = element("canvas", "", null, { width: image.width * PNG_SCALE, height: image.height * PNG_SCALE });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

// Host names that mean "this computer" on every device.
const OWN_COMPUTER = /^https?:\/\/(([^/]+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])(:\d+)?(\/|$)/i;

// Fills the screen with `node` until Escape or its Close button. Not every phone has a full-screen
// mode, so the style alone does the work.
function project(node, opener) {
  const close = element("button", "control close", node, say("share.close"));
  const showing = new AbortController();
  const end = () => {
    showing.abort();
    close.remove();
    node.classList.remove("projected");
    if (document.fullscreenElement) document.exitFullscreen();
    opener.focus();
  };
  const options = { signal: showing.signal, capture: true };
  close.onclick = end;
  addEventListener("keydown", ({ key }) => key === "Escape" && end(), options);
  addEventListener("fullscreenchange", () => document.fullscreenElement || end(), options);
  node.classList.add("projected");
  document.documentElement.requestFullscreen?.().catch(() => {});
  close.focus();
}

BLOCKS.Share = class {
  // Without `to`, it is the page's own link, in the bar's `menu`.
  constructor({ to }, menu) {
    this.node = element("div", to ? "share given" : "share");
    const inside = element("div", "stack", this.node);
    const line = element("div", "stack as-row", inside);
    this.link = element("input", "", element("div", "field", line), { readOnly: true });
    this.copy = element("button", "control primary", line);
    this.local = element("details", "fold only-here", inside);
    this.warning = element("summary", "", this.local);
    this.remedy = element("p", "words tone-small", this.local);
    this.status = element("p", "words tone-small", inside, { role: "status" });
    this.code = element("div", "qr-code", inside);
    this.image = element("img", "", this.code);
    const tools = element("div", "stack as-row", inside);
    this.buttons = Object.entries({
      large_code: (button) => project(this.code, button),
      full_screen: () => {
        menu.toggle(false);
        project(this.table.node, menu.opener);
      },
      png: async () => saveFile("take5-table.png", await asPng(tablePicture(this.table))),
      svg: () => saveFile("take5-table.svg", tablePicture(this.table)),
    }).map(([name, use]) => {
      const button = element("button", "control", tools);
      button.onclick = () => use(button);
      return { name, button };
    });
    this.link.onfocus = () => this.link.select();
    this.copy.onclick = () => this.copyLink();
    addEventListener("take5-address", () => this.node.isConnected && this.update());
  }

  get table() {
    return [...document.querySelectorAll(".table-box:has(.felt:not([hidden]) .card)")].find((box) => box.offsetParent)?.table;
  }

  async copyLink() {
    setText(this.status, say((await copyFrom(this.link)) ? "share.copied" : "share.copy_yourself"));
  }

  update(data = this.data ?? {}) {
    const { to, label = say("share.link"), with_code = true } = (this.data = data);
    const link = runtime.publicLink(to);
    const code = runtime.qrCode?.link === link ? runtime.qrCode : null;
    if (link !== this.link.value) {
      this.link.value = link;
      setText(this.status, "");
    }
    this.link.ariaLabel = label;
    setText(this.copy, say("share.copy"));
    this.local.hidden = !OWN_COMPUTER.test(link);
    setLabel(this.warning, say("share.only_here"), "info");
    setText(this.remedy, say("share.only_here_remedy"));
    this.code.hidden = !code?.image;
    const awaitsCode = with_code && !code;
    this.node.classList.toggle("awaits-code", awaitsCode);
    if (code?.image) Object.assign(this.image, { src: code.image, alt: say("share.code") });
    else if (code) setText(this.status, say("share.too_long"));
    for (const { name, button } of this.buttons) {
      setText(button, say(`share.${name}`));
      const needsCode = name === "large_code";
      // It waits in its place, or it would push the others from under a finger.
      button.disabled = needsCode && awaitsCode;
      button.hidden = needsCode ? this.code.hidden && !awaitsCode : Boolean(to) || !this.table;
    }
    // After a pause, since the address may change several times in one go.
    clearTimeout(this.timer);
    if (awaitsCode) this.timer = setTimeout(() => runtime.refresh({ do: "MakeQrCode", link }), 50);
  }
};

export class ShareMenu extends Dropdown {
  constructor() {
    super(null, "top");
    this.node.classList.add("sharing");
    this.share = new BLOCKS.Share({}, this);
  }

  shutsOn() {
    return false;
  }

  toggle(open) {
    this.list.replaceChildren(...(open ? [this.share.node] : []));
    if (open) this.share.update();
    super.toggle(open);
  }
}
