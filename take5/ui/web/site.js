// What Python knows and the browser needs. site.py makes it, and loader.js leaves it here.

export const { SITE, ART } = window.take5Constants;
