// All that game night draws with.
export { challenge } from "./index.js";
export { WordCard } from "./round.js";
