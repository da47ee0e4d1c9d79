// Runs in every page of every browser test. After each change, it logs the cards that are newly
// drawn, as they look and sound. It judges nothing: watch.py does, by Python's rules.
(() => {
  const told = new Set();

  function look() {
    // While a request is under way, the address may already be that of the next screen.
    if (document.querySelector(".take5.runtime")?.dataset.busy !== "false") return;
    const { lang } = document.documentElement;
    const cards = [...document.querySelectorAll("[data-card]")].map((node) => ({
      card: Number(node.dataset.card),
      number: node.textContent,
      bulls: node.querySelectorAll('use[href="#take5-bull"]').length,
      paper: node.querySelector("rect")?.getAttribute("fill") ?? null,
      label: node.getAttribute("aria-label"),
      around: node.closest(".row, .key")?.querySelector(".spoken")?.textContent ?? "",
    }));
    const heads = new URLSearchParams(location.search).get("heads");
    const news = cards.filter((card) => {
      const sight = JSON.stringify([location.pathname, heads, lang, card]);
      return !told.has(sight) && told.add(sight);
    });
    if (news.length) console.debug(`cards ${JSON.stringify({ address: location.href, lang, cards: news })}`);
  }

  const attributeFilter = ["data-busy", "data-card", "aria-label"];
  new MutationObserver(look).observe(document, { subtree: true, childList: true, attributeFilter });
  look();
})();
