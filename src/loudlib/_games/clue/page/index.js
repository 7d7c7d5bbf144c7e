// What Shout the Clue draws.
import { Librarian } from "/_static/art/characters.js";
import { Bomb } from "./art.js";
import { html } from "/_static/html.js";
import { Briefing, Round, RoundRecap } from "./round.js";
import { ClueSetup, HowMany } from "./setup.js";
import { Stars } from "./stars.js";

export { figures } from "./lesson.js";

// The three scenes round a running clock share a component, so nothing is redrawn between them.
export const scenes = {
  how_many: HowMany,
  clue_setup: ClueSetup,
  briefing: Briefing,
  count_in: Round,
  playing: Round,
  paused: Round,
  recap: RoundRecap,
};

export const theme = () => "clue";

export const Cover = () => html`<${Librarian} team=${1} mood="blindfold" /><${Bomb} lit />`;

export const challenge = {
  thing: "card",
  about: ({ decoder, clock, left }) =>
    `${decoder}${clock.left && left ? ", no peeking!" : "’s round"}`,
  icons: { replace: "bin", award: "tick" },
};

export const finale = {
  Score: ({ board }) => html`<${Stars} ...${board} />`,
  Cast({ happy }) {
    const mood = happy ? "cheer" : "glum";
    return html`<div class="cast pair">
        <${Librarian} team=${0} mood=${mood} /><${Librarian} team=${1} mood=${mood} />
      </div>
      <div class="aside"><${Bomb} asleep=${happy} lit=${!happy} /></div>`;
  },
};
