// The bar above every page. Python sends the menus; a link only changes the address.

class Bar {
  constructor(root) {
    this.nav = element("nav", "bar", root);
    this.nav.addEventListener("keydown", ({ key }) => {
      if (key === "Escape") this.close()?.focus();
    });
    this.nav.addEventListener("focusout", ({ relatedTarget }) => {
      if (relatedTarget && !this.open?.parentNode.contains(relatedTarget)) this.close();
    });
    this.onOutside = (event) => {
      if (!event.composedPath().includes(this.nav)) this.close();
    };
  }

  get open() {
    return this.nav.querySelector('[aria-expanded="true"]');
  }

  close() {
    const opener = this.open;
    opener?.setAttribute("aria-expanded", "false");
    document.removeEventListener("pointerdown", this.onOutside);
    return opener;
  }

  update(data) {
    const shown = JSON.stringify(data);
    if (shown === this.shown) return;
    this.shown = shown;
    this.data = data;
    // The app may be served under a sub-path. Later the address can be a page ahead of `data`.
    this.base ??= location.pathname.replace(new RegExp(`/?(${data.path})?/?$`), "");
    const tops = () => [...this.nav.querySelectorAll(".top")];
    const focused = tops().indexOf(this.nav.getRootNode().activeElement);
    this.draw(data);
    tops()[focused]?.focus();
  }

  draw({ labels, logo, groups, current, languages, lang }) {
    this.nav.replaceChildren();
    const brand = this.link(groups[0].pages[0], "brand", this.nav);
    brand.ariaLabel = labels.name;
    Object.assign(element("img", "", brand), { src: logo, alt: "" });
    element("span", "", brand, labels.name);
    for (const { label, pages } of groups) {
      let top;
      if (pages.length === 1) {
        top = this.link(pages[0], "top", this.nav, label);
        top.title = pages[0].about;
      } else {
        top = this.menu(label, "");
        for (const page of pages) {
          const link = this.link(page, "item", top.list, page.title);
          element("small", "", link, page.about);
        }
      }
      top.classList.toggle("current", pages.some((page) => page.name === current));
    }
    const chooser = this.menu(lang.toUpperCase(), "language");
    chooser.ariaLabel = `${labels.language}: ${chooser.textContent}`;
    for (const [code, name] of Object.entries(languages)) {
      const choice = element("button", "item", chooser.list, name);
      choice.lang = code;
      choice.ariaCurrent = String(code === lang);
      choice.onclick = () => {
        this.close()?.focus();
        this.send({ lang: code });
      };
    }
  }

  menu(label, className) {
    const menu = element("div", `menu ${className}`, this.nav);
    const top = element("button", "top", menu, label);
    top.list = element("div", "list", menu);
    top.setAttribute("aria-expanded", "false");
    top.onclick = () => {
      if (this.close() === top) return;
      top.setAttribute("aria-expanded", "true");
      document.addEventListener("pointerdown", this.onOutside);
    };
    return top;
  }

  link(page, className, parent, text) {
    const link = element("a", className, parent, text);
    const { current, query } = this.data;
    link.href = `${this.base}/${page.path}${query && "?" + query}`;
    if (page.name === current) link.ariaCurrent = "page";
    link.onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.close()?.focus();
      if (page.name === current) return;
      // Streamlit follows the address as it does after Back, and the session carries on.
      history.pushState({}, "", link.href);
      dispatchEvent(new PopStateEvent("popstate"));
    };
    return link;
  }
}

export default mount(Bar);
