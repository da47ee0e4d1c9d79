// The whole deck as a keypad. Taps sort cards into groups in the browser; a button sends them all.

class Deck {
  constructor(root) {
    this.box = element("section", "deck", root);
    this.hint = element("p", "hint", this.box);
    const bar = element("div", "bar", this.box);
    this.tabs = element("div", "groups", bar);
    const line = element("div", "line", bar);
    this.clear = element("button", "control", line);
    this.actions = element("span", "actions", line);
    this.notice = element("div", "notice", bar);
    this.notice.setAttribute("role", "alert");
    this.grid = element("div", "grid", this.box);
    this.clear.onclick = () => this.change(() => (this.draft[this.active] = []));
    this.grid.onkeydown = (event) => this.moveFocus(event);
  }

  update(data) {
    const shape = (d) => JSON.stringify([d.groups.map((g) => g.id), d.highest, d.actions, d.lang]);
    const rebuild = !this.data || shape(data) !== shape(this.data);
    const isNew = data.revision !== this.data?.revision;
    this.data = data;
    if (isNew) {
      this.draft = Object.fromEntries(data.groups.map((group) => [group.id, [...group.cards]]));
      this.active = data.active;
    }
    if (rebuild) this.build();
    this.draw(data.notice);
  }

  build() {
    const { groups, highest, actions, labels } = this.data;
    for (const area of [this.tabs, this.grid, this.actions]) area.replaceChildren();
    this.box.ariaLabel = labels.label;
    this.hint.textContent = labels.hint;
    this.clear.textContent = labels.clear;
    for (const group of groups) {
      const tab = element("button", group.wide ? "control group wide" : "control group", this.tabs);
      tab.dataset.group = group.id;
      element("b", "", tab, group.label);
      element("span", "contents", tab);
      tab.onclick = () => this.change(() => (this.active = group.id));
    }
    Object.entries(actions).forEach(([kind, label], position, all) => {
      const style = position === all.length - 1 ? "control primary" : "control";
      element("button", style, this.actions, label).onclick = () =>
        this.send({ kind, groups: this.draft });
    });
    for (let card = 1; card <= highest; card++) {
      const key = element("button", "key", this.grid);
      key.append(cardElement(card));
      key.note = element("span", "note", key);
      key.spoken = spokenName(key);
      key.tabIndex = card === 1 ? 0 : -1;
      key.onclick = () => this.toggle(card);
    }
  }

  // The grid is one tab stop; arrows move inside it.
  moveFocus(event) {
    const columns = getComputedStyle(this.grid).gridTemplateColumns.split(" ").length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    const keys = [...this.grid.children];
    const target = keys[keys.indexOf(event.target) + step];
    if (!target) return;
    event.preventDefault();
    keys.forEach((key) => (key.tabIndex = key === target ? 0 : -1));
    target.focus();
  }

  change(edit) {
    edit();
    this.draw("");
  }

  toggle(card) {
    const group = this.data.groups.find(({ id }) => id === this.active);
    const wasThere = this.draft[group.id].includes(card);
    const other = this.data.groups.find(({ id }) => id !== group.id && this.draft[id].includes(card));
    if (other) return this.draw(fill(this.data.labels.elsewhere, { card, place: other.label }));
    if (!wasThere && this.draft[group.id].length >= group.limit) {
      return this.draw(this.data.labels.full);
    }
    this.change(() => {
      this.draft[group.id] = this.draft[group.id].filter((chosen) => chosen !== card);
      if (!wasThere) this.draft[group.id].push(card);
      if (group.sorted) this.draft[group.id].sort((a, b) => a - b);
    });
  }

  draw(notice) {
    const { groups, labels, map } = this.data;
    const owner = new Map();
    this.notice.textContent = notice;
    groups.forEach((group, position) => {
      const tab = this.tabs.children[position];
      tab.ariaPressed = String(group.id === this.active);
      tab.lastChild.textContent = this.draft[group.id].join(" ") || labels.empty;
      this.draft[group.id].forEach((card) => owner.set(card, group));
    });
    // The map was worked out for the rows as sent; it says nothing about edited ones.
    const mapHolds = groups.every((g) => !g.shapes_map || `${g.cards}` === `${this.draft[g.id]}`);
    this.grid.classList.toggle("mapped", Object.keys(map).length > 0);
    [...this.grid.children].forEach((key, position) => {
      const card = position + 1;
      const group = owner.get(card);
      const entry = mapHolds ? map[card] : undefined;
      key.className = "key";
      key.ariaPressed = String(group?.id === this.active);
      key.spoken.textContent = entry?.spoken ?? cardInWords(labels, card);
      key.classList.toggle("away", group ? group.id !== this.active : entry?.cost === null);
      key.classList.toggle("costly", entry?.cost > 0);
      key.note.replaceChildren();
      if (entry && entry.cost !== null) {
        key.note.append(entry.place);
        if (entry.cost > 0) showHeads(element("span", "", key.note), entry.cost);
      }
    });
  }
}

export default mount(Deck);
