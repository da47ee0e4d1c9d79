// The left and right arrow keys step a table, wherever the focus is.

const USES_ARROWS = 'input, select, textarea, dialog, [role="slider"], .sheet, .menu:has([aria-expanded="true"])';

function heightInView(node) {
  const { top, bottom } = node.getBoundingClientRect();
  return Math.min(bottom, innerHeight) - Math.max(top, 0);
}

// The table that has the focus, or else the one that is most in view.
document.body.addEventListener("keydown", (event) => {
  const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (!direction || isModified || event.defaultPrevented || event.target.closest(USES_ARROWS)) return;
  const inView = [...document.querySelectorAll(".table-box")].filter((box) => !box.closest("details:not([open])") && heightInView(box) > 0);
  const box = event.target.closest(".table-box") ?? inView.sort((a, b) => heightInView(b) - heightInView(a))[0];
  box?.table.step(direction);
});
