// What surrounds every page: the bar above it and the footer below.

// The menu's entry for an address: a section of the page, or else the page.
function entryAt(page, query = "") {
  const holds = ([, section]) => section.page === page && String(query).startsWith(section.query);
  return Object.entries(SITE.sections).find(holds)?.[0] ?? page;
}

class Bar {
  constructor(root) {
    this.nav = element("nav", "bar", root);
  }

  update(page) {
    const entry = entryAt(page, location.search.slice(1));
    streamlit.setTitle(`${say(`nav.${entry}`)} · ${say("app.name")}`);
    const shown = `${entry} ${language} ${runtime.href({ page })}`;
    if (shown === this.shown) return;
    this.shown = shown;
    const tops = () => [...this.nav.querySelectorAll(".top")];
    const focused = tops().indexOf(document.activeElement);
    this.draw(entry);
    tops()[focused]?.focus();
  }

  draw(current) {
    this.nav.replaceChildren();
    const link = (page, className, parent, text) => {
      const node = element("a", className, parent, text);
      // A page that was left in one of its sections starts afresh: the section has its own entry.
      const resumes = !SITE.sections[page] && entryAt(page, storage.read().places?.[page]) === page;
      leadTo(node, SITE.sections[page] ?? { page }, resumes ? "menu" : "link");
      if (page === current) node.setAttribute("aria-current", "page");
      return node;
    };
    const brand = element("a", "brand", this.nav);
    leadTo(brand, { page: SITE.home });
    brand.setAttribute("aria-label", say("app.name"));
    Object.assign(element("img", "", brand), { src: SITE.logo, alt: "" });
    element("span", "", brand, say("app.name"));
    for (const [group, pages] of Object.entries(SITE.menu)) {
      const menu = pages.length > 1 && new Dropdown(this.nav, "top");
      const top = menu ? menu.opener : link(pages[0], "top", this.nav);
      top.textContent = say(`nav.group.${group}`);
      top.classList.toggle("current", pages.includes(current));
      for (const page of menu ? pages : []) {
        element("small", "", link(page, "item", menu.list, say(`nav.${page}`)), say(`nav.about.${page}`));
      }
    }
    const chooser = new Dropdown(this.nav, "top");
    chooser.node.classList.add("language");
    chooser.opener.textContent = language.toUpperCase();
    chooser.opener.setAttribute("aria-label", `${say("nav.language")}: ${language.toUpperCase()}`);
    for (const [lang, texts] of Object.entries(SITE.texts)) {
      const choice = Object.assign(element("button", "item", chooser.list, texts["language.name"]), { lang });
      choice.setAttribute("aria-current", lang === language);
      choice.onclick = () => runtime.act({ do: "ChooseLanguage", lang }, choice, "setting");
    }
  }
}

BLOCKS.Footer = class {
  node = element("footer", "stack footer");
  credit = element("p", "words tone-small", this.node);
  memory = element("details", "memory", this.node);
  label = element("summary", "", this.memory);
  about = element("p", "words tone-small", this.memory);
  forget = element("button", "control", this.memory);

  update() {
    setText(this.credit, say("app.credit"));
    setText(this.label, say("app.memory"));
    setText(this.about, say("app.memory_about"));
    setText(this.forget, say("app.forget"));
    this.forget.onclick = () => runtime.forget();
  }
};
