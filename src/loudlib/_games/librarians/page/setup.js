import { Icon } from "/_static/art/icons.js";
import { Librarian } from "/_static/art/characters.js";
import { classes, countOf, html } from "/_static/html.js";
import { Fit } from "/_static/parts/fit.js";
import { Bubble, Press, rowCommands, Say } from "/_static/parts/say.js";

export function LibrariansSetup({
  setup: { teams, seconds, target, card_number: chosen, kids, honour },
  rival,
  picked,
  members,
}) {
  const terms = [
    `First to ${countOf(target, "point")}`,
    `${seconds}-second turns`,
    kids && "Children’s deck",
    honour && "Honour rules",
  ];
  const corner = (team, note) =>
    html`<div class="corner team-${team}">
      <${Librarian} team=${team} mood=${team && rival === "sleepy" ? "asleep" : "shout"} />
      <${Fit} class="plate">${teams[team]}<small>${note}</small><//>
    </div>`;
  return html`<div class="scene librarians-setup">
    ${corner(0, members[0].join(", ") || "goes first")}
    <div class="terms">
      <h1 class="headline" aria-label="Really Loud Librarians: versus">VS</h1>
      ${terms.filter(Boolean).map((term) => html`<p>${term}</p>`)}
    </div>
    ${corner(1, rival ? "simulated team" : members[1].join(", ") || "goes second")}
    <section class="card numbers">
      <h2>Which category on each card?</h2>
      <div>
        ${rowCommands("card").map(
          (command, n) =>
            html`<${Press}
              command=${command}
              class=${classes("say", { chosen: n === chosen })}
              aria-pressed=${n === chosen}
            >
              ${n === chosen && html`<span class="sign good"><${Icon} name="tick" /></span>`}<${Bubble}
                command=${command}
              />
            <//>`,
        )}
      </div>
    </section>
    <section class="card extras">
      <${Say} command="solo" />
      <${Fit}
        >${rival ? `Rival: ${rival}. Say it again to change.` : "Take on a simulated team."}<//
      >
      <${Say} command="pick" />
      <${Fit}>${picked.join(", ") || "One of three, or ask for any."}<//>
    </section>
  </div>`;
}
