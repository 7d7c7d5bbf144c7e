// What game night draws. Each kind of round has its look in its own folder.
import { Librarian } from "/_static/art/characters.js";
import { html } from "/_static/html.js";
import { Billing, HowLong, Recap } from "./between.js";
import { Finale } from "./finale.js";
import * as looks from "./kinds.js";
import { Trophy } from "./parts.js";

const Turn = (view) => html`<${looks[view.board.kind].Turn} ...${view} />`;

export const scenes = {
  how_long: HowLong,
  night_round: Billing,
  count_in: Turn,
  playing: Turn,
  paused: Turn,
  recap: Recap,
  finale: Finale,
};

export const theme = ({ scene, board }) => (board && scene !== "finale" ? board.kind : "library");

export const Cover = () => html`<${Librarian} team=${0} mood="cheer" /><${Trophy} />`;

export const challenge = (board) => looks[board.kind].challenge;
