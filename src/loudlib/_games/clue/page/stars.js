// Naming a round's best performance.
import { Star } from "/_static/art/pieces.js";
import { classes, html } from "/_static/html.js";
import { Fit } from "/_static/parts/fit.js";
import { Press, rowCommands } from "/_static/parts/say.js";

export function Stars({ names, star }) {
  const commands = rowCommands("star");
  return html`<${Fit} class="stars">
    <b>Best performance? Say “star for…”</b>
    ${names.map(
      (name, n) =>
        html`<${Press} command=${commands[n]} class=${classes("clue-pick", { picked: name === star })}>
          ${name === star && html`<${Star} />`}${name}
        <//>`,
    )}
  <//>`;
}
