// The bar above every page, with its menu.

import { leadTo } from "../blocks/blocks.js";
import { ShareMenu } from "../blocks/share.js";
import { address } from "./address.js";
import { Dropdown, element, language, say, SITE, today } from "./dom.js";
import { iconElement, nameByIcon } from "./icons.js";
import { runtime } from "./runtime.js";
import { storage } from "./storage.js";
import { streamlit } from "./streamlit.js";

// The menu's entry for an address: a section of the page, or else the page.
function entryAt(page, query = "") {
  const holds = ([, section]) => section.page === page && String(query).startsWith(section.query);
  return Object.entries(SITE.sections).find(holds)?.[0] ?? page;
}

// The date is read as the link is used, since a tab may have been open since yesterday.
function leadToToday(link, { page, query }) {
  const update = () => leadTo(link, { page, query: query + today() });
  for (const type of ["pointerdown", "focus"]) link.addEventListener(type, update);
  update();
}

// A page's icon has the page's name, unless it is listed here.
const PAGE_ICONS = { statistics: "charts", strategy: "course", scores: "numbers", practice: "puzzle", teach: "people" };

const titleOf = (page) => SITE.scripts.get(page) ?? say(`nav.${page}`);
const about = (page) => (SITE.scripts.has(page) ? "" : say(`nav.about.${page}`));

export class Bar {
  constructor(root) {
    this.nav = element("nav", "bar", root);
    this.share = new ShareMenu();
  }

  update(page) {
    const entry = entryAt(page, address.query);
    streamlit.setTitle(`${titleOf(entry)} · ${say("app.name")}`);
    const shown = `${entry} ${language} ${runtime.href({ page })}`;
    if (shown === this.shown) return;
    this.shown = shown;
    this.current = entry;
    const tops = () => [...this.nav.querySelectorAll(".top")];
    const focused = tops().indexOf(/** @type {HTMLElement} */ (document.activeElement));
    this.draw();
    tops()[focused]?.focus();
  }

  link(page, className, parent) {
    const node = element("a", className, parent);
    node.dataset.page = page;
    node.append(iconElement(SITE.scripts.has(page) ? "file" : (PAGE_ICONS[page] ?? page)));
    element("span", "name", node, titleOf(page));
    // A page resumes where it was left, unless an older record has that in one of its sections.
    const query = storage.read().places?.[page];
    const resumes = !SITE.sections[page] && !SITE.scripts.has(page) && entryAt(page, query) === page;
    // On the same page "menu" keeps the address, so from a section the link names the place.
    if (resumes && SITE.sections[this.current]?.page === page) leadTo(node, { page, query });
    else leadTo(node, SITE.sections[page] ?? { page }, resumes ? "menu" : "link");
    if (SITE.sections[page]?.query.endsWith("=")) leadToToday(node, SITE.sections[page]);
    if (page === this.current) node.setAttribute("aria-current", "page");
    return node;
  }

  draw() {
    this.nav.replaceChildren();
    const brand = element("a", "brand", this.nav);
    leadTo(brand, { page: SITE.home });
    element("img", "", brand, { src: SITE.logo, alt: "" });
    element("span", "", brand, say("app.name"));
    for (const page of SITE.bar) this.link(page, "top", this.nav).title = about(page);
    this.link("play", "top if-wide", this.nav);
    this.share.toggle(false);
    nameByIcon(this.share.opener, say("share.label"), "share");
    this.nav.append(this.share.node);
    this.drawMenu(new Dropdown(this.nav, "top"));
  }

  drawMenu({ node, opener, list }) {
    node.classList.add("pages");
    nameByIcon(opener, say("nav.menu"), "menu");
    for (const [group, pages] of Object.entries(SITE.menu)) {
      const section = element("div", "section", list);
      element("span", "title", section, say(`nav.group.${group}`));
      for (const page of pages) element("small", "", this.link(page, "item", section), about(page));
    }
    const languages = element("div", "stack as-tabs languages", list, { role: "group", ariaLabel: say("nav.language") });
    for (const [lang, texts] of Object.entries(SITE.texts)) {
      const choice = Object.assign(element("button", "control", languages, texts["language.name"]), { lang });
      choice.setAttribute("aria-current", lang === language);
      choice.onclick = () => runtime.act({ do: "ChooseLanguage", lang }, choice, "setting");
    }
  }
}
