// Which component draws each scene, and on what colour. A game's own are in its page/index.js.
import * as games from "/_games.js";
import { Challenge } from "./challenge.js";
import { Finale, KeepWords } from "./finale.js";
import { GuestList, Whom } from "./guests.js";
import { Fetching, SoundCheck, SoundReport } from "./hearing.js";
import { Joining } from "./joining.js";
import { Lesson } from "./lesson.js";
import { DroppedList, OwnList, RefusedList, Shelf, WhichReading } from "./lists.js";
import { Menu, Options } from "./lobby.js";
import { Gone, Goodbye, Naming, Waiting } from "./prompts.js";

const SCENES = {
  fetching: Fetching,
  sound_check: SoundCheck,
  sound_report: SoundReport,
  menu: Menu,
  options: Options,
  naming: Naming,
  guest_list: GuestList,
  whom: Whom,
  dropped_list: DroppedList,
  refused_list: RefusedList,
  which_reading: WhichReading,
  shelf: Shelf,
  own_list: OwnList,
  goodbye: Goodbye,
  gone: Gone,
  lesson: Lesson,
  joining: Joining,
  challenge: Challenge,
  finale: Finale,
  keep_words: KeepWords,
};

export const sceneFor = ({ scene, game }) => games[game]?.scenes[scene] ?? SCENES[scene] ?? Waiting;

export function themeOf(view) {
  if (view.scene === "challenge" || view.scene === "paused") return "frozen";
  return games[view.game]?.theme?.(view) ?? "library";
}
