import { Icon } from "../art/icons.js";
import { Librarian } from "../art/librarians.js";
import { classes, countOf, html } from "../html.js";
import { Fit } from "../parts/fit.js";
import { Bubble, Press, rowPhrases, Say } from "../parts/say.js";

export function LibrariansSetup({
  teams,
  seconds,
  target,
  card_number: chosen,
  kids,
  honour,
  rival,
  made_up: madeUp,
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
    ${corner(0, "goes first")}
    <div class="terms">
      <h1 class="headline" aria-label="Really Loud Librarians: versus">VS</h1>
      ${terms.filter(Boolean).map((term) => html`<p>${term}</p>`)}
    </div>
    ${corner(1, rival ? "simulated team" : "goes second")}
    <section class="card numbers">
      <h2>Which category on each card?</h2>
      <div>
        ${rowPhrases(/card/).map(
          (phrase, n) =>
            html`<${Press}
              phrase=${phrase}
              class=${classes("say", { chosen: n === chosen })}
              aria-pressed=${n === chosen}
            >
              ${n === chosen && html`<span class="sign good"><${Icon} name="tick" /></span>`}<${Bubble}
                phrase=${phrase}
              />
            <//>`,
        )}
      </div>
    </section>
    <section class="card extras">
      <${Say} phrase="play solo" />
      <${Fit}
        >${rival ? `Rival: ${rival}. Say it again to change.` : "Take on a simulated team."}<//
      >
      ${!rival && html`<${Say} phrase="make up a category" /><${Fit}>${madeUp.join(", ") || "Played on your honour."}<//>`}
    </section>
  </div>`;
}
