// Before Shout the Clue: how many are playing, their names, the Constraints and the piles.
import { Librarian } from "/_static/art/characters.js";
import { Bomb } from "./art.js";
import { classes, html } from "/_static/html.js";
import { Fit } from "/_static/parts/fit.js";
import { Bubble, choiceOf, Press, rowCommands, Say } from "/_static/parts/say.js";
import { Side } from "./round.js";

export function HowMany() {
  return html`<div class="scene how-many">
    <div class="heading">
      <${Librarian} team=${0} />
      <h1 class="headline">How many of you<br />are playing?</h1>
      <${Bomb} lit />
    </div>
    ${rowCommands("players").map(
      (command) =>
        html`<${Press} command=${command} class="count card">
          <b>${choiceOf(command).key}</b><${Bubble} command=${command} />
        <//>`,
    )}
  </div>`;
}

export function ClueSetup({ names, pile, tiles, level, pack, own_list: list }) {
  const flips = rowCommands("flip");
  const packs = rowCommands("pack");
  return html`<div class="scene clue-setup">
    <section class="seats card">
      <h1>Seats, clockwise</h1>
      <ol>
        ${names.map((name, n) => html`<li><b class="number">${n + 1}</b><${Fit}>${name}<//></li>`)}
      </ol>
    </section>
    <div class="heading">
      <${Fit} class="headline"><h2>${list ? `Words: ${list}` : "Clue rules"}</h2><//>
      <${Say} command="fewer_cards" />
      <p class="pile"><b key=${pile}>${pile}</b> ${pile === 1 ? "card" : "cards"} each</p>
      <${Say} command="more_cards" />
    </div>
    <div class="hand" style=${{ "--columns": tiles.length > 4 ? Math.ceil(tiles.length / 2) : tiles.length > 3 ? 2 : 3 }}>
      ${tiles.map(
        (tile, n) =>
          html`<${Press}
            key="${n} ${tile.name}"
            command=${flips[n]}
            class=${classes("constraint card", { difficult: tile.difficult })}
          >
            <${Fit}
              ><${Side} ...${tile} />
              <p class="rule">${tile.rule}</p><//
            >
            <${Bubble} command=${flips[n]} />
          <//>`,
      )}
    </div>
    <${Fit} class="word-picks">
      <p>${rowCommands("level").map((command, n) => pick(command, n === level))}</p>
      <p>
        ${packs.length > 0 && html`<b>“only…”</b>`}
        ${packs.map((command) => pick(command, command === `pack_${pack}`))}
      </p>
    <//>
  </div>`;
}

const pick = (command, picked) =>
  html`<${Press} command=${command} class=${classes("clue-pick", { picked })} aria-pressed=${picked}>
    ${choiceOf(command).phrase.replace("only ", "")}
  <//>`;
