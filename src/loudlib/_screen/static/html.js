// Templates. A value put into one is always text, never markup.
import htm from "./vendor/htm.js";
import { h } from "./vendor/preact.js";

export { render } from "./vendor/preact.js";
export const html = htm.bind(h);

/** The names whose values are true, for a class attribute. */
export const classes = (always, maybe) =>
  [always, ...Object.keys(maybe).filter((name) => maybe[name])].join(" ");

export const times = (count, draw) => Array.from({ length: count }, (_, n) => draw(n));

export const countOf = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;
