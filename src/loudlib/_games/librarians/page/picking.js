// Picking a round's categories: three on offer or a page of them all, and what each team has so far.
import { FileButton } from "/_static/frame/drop.js";
import { classes, html } from "/_static/html.js";
import { Fit } from "/_static/parts/fit.js";
import { Press } from "/_static/parts/say.js";

export function Picking({ team_name: picker, entries, picks, page, pages }) {
  return html`<div class=${classes("scene picking", { three: !pages })}>
    <div class="heading">
      <${Fit} class="picker"><h1 class="headline">${picker}, pick one</h1><//>
      <p class="folio">${pages ? `Page ${page} of ${pages}` : "Or ask: “something about food”"}</p>
    </div>
    ${entries.map(
      ({ command, title, own, team }, n) =>
        html`<${Press}
          command=${command}
          class=${classes(`card entry team-${team}`, { picked: team !== null })}
          aria-pressed=${team !== null}
        >
          <span class="number">${n + 1}</span>
          <${Fit} as="span">${own && html`<small>Your list</small>`}${title}<//>
        <//>`,
    )}
    <div class="picks">
      ${picks.map(
        ({ team, team_name: name, title }) =>
          html`<${Fit} class=${classes(`plate team-${team}`, { open: !title })}
            ><small>${name}</small>${title || "Luck of the draw"}<//
          >`,
      )}
      <${FileButton} />
    </div>
  </div>`;
}
