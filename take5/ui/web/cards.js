// Shared by all components. ART (faces, heads by card, the bull) comes from Python.

function element(tag, className, parent, text) {
  const node = document.createElement(tag);
  node.className = className;
  if (tag === "button") node.type = "button";
  if (text !== undefined) node.textContent = text;
  parent?.append(node);
  return node;
}

function fill(template, values) {
  return template.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

function headsInWords(labels, count) {
  return fill(count === 1 ? labels.headsOne : labels.headsOther, { count });
}

function cardInWords(labels, card) {
  return fill(labels.card, { card, heads: headsInWords(labels, ART.heads[card]) });
}

function cardElement(card) {
  const node = element("span", "card");
  node.dataset.card = card;
  node.innerHTML = ART.faces[ART.heads[card]].replace("{number}", Number(card));
  return node;
}

// Gives a button of pictures and figures a sentence for a name. Set it as the result's text.
function spokenName(button) {
  for (const part of button.children) part.ariaHidden = "true";
  return element("span", "spoken", button);
}

function showHeads(node, count) {
  node.innerHTML = ART.icon;
  node.append(String(count));
}

// Streamlit calls the export again on every data change; the widget is built only once.
function mount(Widget) {
  return ({ data, parentElement, setTriggerValue }) => {
    let root = parentElement.querySelector(".take5");
    if (!root) {
      root = element("div", "take5", parentElement);
      root.innerHTML = ART.definition;
      root.widget = new Widget(root);
      // Streamlit has one-key shortcuts of its own.
      root.addEventListener("keydown", (event) => event.stopPropagation());
    }
    document.documentElement.lang = data.lang;
    root.widget.send = (event) => setTriggerValue("event", { ...event, revision: data.revision });
    root.widget.update(data);
    return () => root.widget.stop?.();
  };
}
