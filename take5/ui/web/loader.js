// The one script that is sent. It holds the modules' sources, each after those that it imports, and
// gives each an address in the browser's memory, so that loading them needs no request.

window.take5Constants = SENT.constants;
const urls = {};
for (const [name, source] of Object.entries(SENT.modules)) {
  const urlOf = (imported) => urls[new URL(imported, `file:///${name}`).pathname.slice(1)];
  const linked = source.replace(/"(\.[\w./]+\.js)";$/gm, (_, imported) => `"${urlOf(imported)}";`);
  urls[name] = URL.createObjectURL(new Blob([linked, `//# sourceURL=take5/${name}`], { type: "text/javascript" }));
}
const main = import(urls["main.js"]);

// first_screen.py has put this in the HTML. Otherwise it is Streamlit that starts the app.
const first = document.getElementById("take5-first");
first?.remove();
if (first) main.then(({ open }) => open(JSON.parse(first.textContent), RELEASE));

export default async (component) => (await main).mount(component, RELEASE);
