// Text that overlaps other text, is cut off, or covers a control, anywhere on the page.
async () => {
  // A new size is noticed in one frame and answered in the next.
  for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
  const SLACK = 1.5; // px
  const CONTROLS = "button, a[href], summary, select, textarea, input:not([type=file])";
  // These lie over the page on purpose: an open menu, a full screen, and what sticks while the
  // rest scrolls. Each is compared with itself. A notice is compared with everything.
  const layerOf = (node) => {
    if (!node || node.matches(".list, .projected, .ghost") || getComputedStyle(node).position === "sticky") return node;
    return layerOf(node.parentElement);
  };
  const isNotice = (node) => Boolean(node.closest(".notice, .undo-offer, .not-kept"));
  const isShown = (node) =>
    node.checkVisibility({ opacityProperty: true, visibilityProperty: true }) && !node.closest(".spoken, .hoverlayer, .leaving");
  const common = (a, b) => ({
    left: Math.max(a.left, b.left), right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top), bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;

  // What the elements around `node` leave of `box`. What scrolling brings into view is not `lost`.
  function clip(node, box, upToTheScreen) {
    let lost = false;
    for (let around = node; around && around !== document.body; around = around.parentElement) {
      const style = getComputedStyle(around);
      const isPage = around.matches("main");
      if (isPage && !upToTheScreen) return { box, lost: lost || box.left < -SLACK || box.right > innerWidth + SLACK };
      if (style.overflowX !== "visible" && style.display !== "inline" || around.matches("svg.main-svg")) {
        const rest = common(box, around.getBoundingClientRect());
        const shrinks = Object.keys(rest).some((side) => Math.abs(rest[side] - box[side]) > SLACK);
        lost ||= shrinks && !/auto|scroll/.test(style.overflowX + style.overflowY);
        box = rest;
        if (!hasArea(box)) break;
      }
      if (style.position === "fixed") break;
    }
    return { box, lost };
  }

  const piece = (node, box, name) => ({
    node, name: JSON.stringify(name.trim().slice(0, 40)), layer: layerOf(node), notice: isNotice(node),
    ...clip(node, box, false), onScreen: clip(node, box, true).box,
  });

  const texts = [];
  for (const root of document.querySelectorAll(".take5:not(.take5 *)")) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const text = walker.currentNode;
      const node = text.parentElement;
      if (!text.data.trim() || node.closest("textarea, select") || !isShown(node)) continue;
      if (node.closest("a")?.offsetWidth <= 1) continue; // for the keyboard only
      const range = new Range();
      range.selectNodeContents(text);
      for (const { left, right, top, bottom, height } of range.getClientRects()) {
        // A font's line is much taller than its letters.
        const letters = { left, right, top: top + height * 0.24, bottom: bottom - height * 0.2 };
        if (hasArea(letters)) texts.push({ text, ...piece(node, letters, text.data) });
      }
    }
  }
  const boxes = (selector) => [...document.querySelectorAll(`.take5 :is(${selector})`)]
    .filter(isShown)
    .map((node) => piece(node, node.getBoundingClientRect(), node.ariaLabel || node.textContent || node.name || ""));
  const meet = (a, b) =>
    a.notice === b.notice ? a.layer === b.layer && hasArea(common(a.box, b.box)) : hasArea(common(a.onScreen, b.onScreen));

  const faults = texts.filter(({ lost }) => lost).map(({ name }) => `${name} is cut off`);
  const ruler = document.createElement("canvas").getContext("2d");
  for (const list of [...document.querySelectorAll(".take5 select")].filter(isShown)) {
    const { font, paddingLeft, paddingRight } = getComputedStyle(list);
    const chosen = list.selectedOptions[0]?.text ?? "";
    ruler.font = font;
    const room = list.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    if (ruler.measureText(chosen).width > room + SLACK) faults.push(`"${chosen}" is cut off in its list`);
  }
  texts.forEach((one, place) => {
    for (const other of texts.slice(0, place)) {
      if (one.text !== other.text && meet(one, other)) faults.push(`${one.name} overlaps ${other.name}`);
    }
  });
  const covers = [...texts, ...boxes(".notice, .undo-offer, .not-kept")];
  for (const control of boxes(CONTROLS)) {
    // A key of the deck leaves a lane free for the label of its stretch.
    const own = [control.node.closest(".keys") ?? control.node, ...(control.node.labels ?? [])];
    for (const cover of covers) {
      const belongs = own.some((node) => node.contains(cover.node)) || (!cover.text && cover.node.contains(control.node));
      if (!belongs && meet(cover, control)) faults.push(`${cover.name} covers the control ${control.name}`);
    }
  }
  return [...new Set(faults)];
};
