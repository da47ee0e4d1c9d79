// Stands in for the whole script once the browser has it, since sending that costs time on every tap.
export default (component) => window.take5Mount(component);
