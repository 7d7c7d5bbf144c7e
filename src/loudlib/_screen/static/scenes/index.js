// Which component draws each scene, and on what colour.
import { Challenge } from "./challenge.js";
import { Briefing, Round, RoundRecap } from "./clue.js";
import { ClueSetup, HowMany } from "./clue-setup.js";
import { Finale, KeepWords } from "./finale.js";
import { Lesson } from "./lesson.js";
import { NewRound, Turn, TurnRecap } from "./librarians.js";
import { LibrariansSetup } from "./librarians-setup.js";
import { Menu, Options, SoundCheck } from "./lobby.js";
import { Confirm, Gone, Goodbye, Naming, Waiting } from "./prompts.js";

// The three scenes round a running clock share a component, so nothing is redrawn between them.
const CLOCKED = { librarians: Turn, clue: Round };
const SCENES = {
  sound_check: SoundCheck,
  menu: Menu,
  options: Options,
  naming: Naming,
  confirm: Confirm,
  goodbye: Goodbye,
  gone: Gone,
  lesson: Lesson,
  librarians_setup: LibrariansSetup,
  new_round: NewRound,
  how_many: HowMany,
  clue_setup: ClueSetup,
  briefing: Briefing,
  count_in: CLOCKED,
  playing: CLOCKED,
  paused: CLOCKED,
  challenge: Challenge,
  recap: { librarians: TurnRecap, clue: RoundRecap },
  finale: Finale,
  keep_words: KeepWords,
};

export function sceneFor({ scene, game }) {
  const found = SCENES[scene] ?? Waiting;
  return found[game] ?? found;
}

export function themeOf({ scene, game, board, result }) {
  if (scene === "challenge" || scene === "paused") return "frozen";
  if (game === "clue") return "clue";
  const team = result?.winner ?? (board?.clock ? board.team : null);
  return ["gertrude", "wilfred"][team] ?? "library";
}
