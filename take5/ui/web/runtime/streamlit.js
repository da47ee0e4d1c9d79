// All that we rely on in Streamlit's own page. streamlit.css has its styles.
// tests/browser/test_resilience.py exercises each part.

const PLOTLY_FILE = "static/js/PlotlyChart.*.js"; // site.py fills in the star
const ICON_FONT = "static/media/MaterialSymbols-Rounded.*.woff2?shown"; // compression.py explains the query

/** @returns {any} */
function part(selector) {
  return document.querySelector(selector);
}

export const streamlit = {
  title: "",
  get app() { return part('[data-testid="stApp"]'); },
  get isConnected() { return this.app.dataset.testConnectionState === "CONNECTED"; },
  get isIdle() { return this.app.dataset.testScriptState === "notRunning"; },
  get showsScript() { return Boolean(part(".st-key-take5_script")); },

  // The app may be served under a sub-path, which is where Streamlit's own script came from.
  get basePath() {
    const script = part('script[src*="static/js/"]');
    return new URL(script.src).pathname.replace(/\/static\/js\/.*/, "");
  },

  // first_screen.py has held these back.
  load() {
    part('link[rel="later"]').rel = "stylesheet";
    const { src, crossOrigin } = part('script[type="later"]');
    document.head.append(Object.assign(document.createElement("script"), { type: "module", crossOrigin, src }));
    // It names the tab as it starts, which is now after we have.
    new MutationObserver(() => {
      if (this.title && document.title !== this.title && !this.showsScript) this.setTitle(this.title);
    }).observe(part("title"), { childList: true });
  },

  // Some hosts show the app in an iframe and mirror its page in their own address, which is then
  // the one to share. A page that merely embeds the app does not lead to it.
  publicBase(pagePath) {
    const own = location.origin + this.basePath;
    try {
      const { origin, pathname } = (top ?? window).location;
      const outer = (origin + pathname).replace(/\/$/, "");
      if (pagePath && outer.endsWith(`/${pagePath}`)) return outer.slice(0, -pagePath.length - 1);
      return !pagePath && own.startsWith(`${outer}/~/`) ? outer : own;
    } catch {
      return own; // the outer page is on another site
    }
  },

  // Community Cloud lays a badge over the bottom right corner of our frame.
  get isUnderBadge() { return parent !== window && this.basePath.endsWith("/~/+"); },

  // Fetched only when a plain script shows an icon. Offered any earlier, Streamlit would fetch it as it starts.
  offerIcons() {
    document.fonts.add(new FontFace("Material Symbols Rounded", `url("${this.basePath}/${ICON_FONT}")`, { display: "block" }));
  },

  onConnectionChange(handler) {
    new MutationObserver(handler).observe(this.app, { attributeFilter: ["data-test-connection-state"] });
  },

  // Its dialogs ("Connection error", "Page not found") are in English and block the page.
  // A plain script may open one of its own.
  closeDialogs() {
    const close = () => document.body.classList.toggle("shows-script", this.showsScript) || part('[role="dialog"] button[aria-label="Close"]')?.click();
    new MutationObserver(close).observe(document.body, { childList: true, subtree: true });
    close();
  },

  // Its one-key shortcuts, such as R for a rerun, are for developers. A plain script's widgets need the other keys.
  ignoreShortcuts() {
    document.body.addEventListener("keydown", (event) => {
      if (!this.showsScript || event.key?.length === 1) event.stopPropagation();
    });
  },

  // Its script for charts holds Plotly, which puts itself in `window`.
  async plotly() {
    await import(`${location.origin}${this.basePath}/${PLOTLY_FILE}`);
    return Reflect.get(window, "Plotly");
  },

  onNavigate(_url) {},

  // Streamlit would put the page that it last ran in the address, also after the visitor has left it.
  takeOverHistory() {
    const { pushState, replaceState } = History.prototype;
    history.pushState = history.replaceState = (_, __, href) => this.onNavigate(new URL(href ?? "", location.href));
    return {
      push: (state, href) => pushState.call(history, state, "", href),
      replace: (state, href) => replaceState.call(history, state, "", href),
    };
  },

  // Back and Forward are kept from Streamlit, which is told when the request is sent.
  onHistory(handler) {
    addEventListener("popstate", (event) => {
      if (!event.isTrusted) return;
      event.stopImmediatePropagation();
      handler();
    }, true);
  },

  // Streamlit opens the page in the address when it hears this, as it does after Back.
  followAddress() {
    dispatchEvent(new PopStateEvent("popstate"));
  },

  // A host that shows the app in an iframe copies the query and the title to its own page.
  tellHost(message) {
    if (parent !== window) parent.postMessage({ stCommVersion: 1, ...message }, "*");
  },

  setQuery(queryParams, pagePath) {
    this.tellHost({ type: "SET_QUERY_PARAM", queryParams });
    // A Hugging Face Space keeps no path. previews.py leads from this query to the page.
    const page = pagePath && `page=${pagePath}`;
    this.tellHost({ queryString: [page, queryParams.slice(1)].filter(Boolean).join("&"), hash: "" });
  },

  setTitle(title) {
    document.title = title;
    this.title = document.title;
    this.tellHost({ type: "SET_PAGE_TITLE", title });
  },

  scrollToTop() {
    part("main").scrollTo(0, 0);
  },
};
