// The guest list, and the question of which team or guest is meant.
import { Librarian } from "../art/characters.js";
import { classes, html } from "../html.js";
import { Fit } from "../parts/fit.js";
import { Press, rowCommands, Say } from "../parts/say.js";

export function GuestList({ teams }) {
  const anybody = teams.some(({ members }) => members.length);
  return html`<div class="scene guest-list">
    <div class="heading">
      <h1 class="headline">Who’s here?</h1>
      <p>
        ${anybody ? "More names, or “swap Sam”, “Sam has left”, “give the kids a head start”." : "Call out your names, one at a time. Or just say “six of us”."}
      </p>
    </div>
    ${teams.map(
      ({ name, members }, team) =>
        html`<section class="roster card team-${team}">
          <${Librarian} team=${team} mood=${members.length ? "cheer" : "smile"} />
          <${Fit} class="team-name"><h2>${name}</h2><//>
          <${Fit} class="chips">
            ${members.map((member) => html`<span key=${member} class="chip">${member}</span>`)}
            ${!members.length && html`<span class="vacant">Nobody yet</span>`}
          <//>
        </section>`,
    )}
    <div class="roster-edits">
      ${["arrive", "gone", "swap", "shuffle"].map((command) => html`<${Say} command=${command} />`)}
    </div>
  </div>`;
}

export function Whom({ prompt, candidates }) {
  const numbers = rowCommands("number");
  return html`<div class="scene whom">
    <h1 class="headline">${prompt}</h1>
    ${candidates.map(
      ({ name, team, note }, n) =>
        html`<${Press}
          command=${numbers[n]}
          class=${classes(`candidate card team-${team}`, { wide: note !== null })}
        >
          <span class="number">${n + 1}</span>
          <${Fit} as="span">${name}${note && html`<small>${note}</small>`}<//>
        <//>`,
    )}
  </div>`;
}
