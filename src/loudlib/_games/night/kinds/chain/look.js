import { Art } from "/_games/night/parts.js";
import { html } from "/_static/html.js";

export { OnTheChain as Turn, wordChallenge as challenge } from "/_games/night/parts.js";

const ring = (x, y) =>
  html`<circle cx=${x} cy=${y} r="17" stroke-width="14" />
    <circle cx=${x} cy=${y} r="17" stroke="#ffcb3d" stroke-width="7" />`;

export const Emblem = () => html`<${Art}>${ring(24, 70)}${ring(50, 50)}${ring(76, 30)}<//>`;
