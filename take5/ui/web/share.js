// Sharing: a link, its QR code, and the page's table as a picture.

import { copyFrom } from "./copy.js";
import { BLOCKS, Dropdown, element, saveFile, say, setText } from "./dom.js";
import { setLabel } from "./icons.js";
import { asPng, tablePicture } from "./picture.js";
import { runtime } from "./runtime.js";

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
    this.link = Object.assign(element("input", "", element("div", "field", line)), { readOnly: true });
    this.copy = element("button", "control primary", line);
    this.local = element("details", "fold only-here", inside);
    this.warning = element("summary", "", this.local);
    this.remedy = element("p", "words tone-small", this.local);
    this.status = element("p", "words tone-small", inside);
    this.status.setAttribute("role", "status");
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
