// All that game night draws with.
export { Letters } from "./letters.js";
export { Tokens } from "./scores.js";
export { Track } from "./track.js";
export { Slips } from "./turn.js";
