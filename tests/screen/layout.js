// Lists the text that a player could not read whole: off the screen, out of its box, on top of
// other text, tiny, or faint. axe judges contrast too, but gives up wherever shapes overlap.
(smallestRem) => {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const slack = 1 + 0.1 * rem; // pixels
  const faults = [];
  const lines = [];
  const outside = (a, b) =>
    a.left < b.left - slack ||
    a.right > b.right + slack ||
    a.top < b.top - slack ||
    a.bottom > b.bottom + slack;
  const cut = innerWidth * 9 === innerHeight * 16 || document.fullscreenElement ? 0.05 : 0;
  const [x, y] = [innerWidth * cut, innerHeight * cut];
  const television = { left: x, right: innerWidth - x, top: y, bottom: innerHeight - y };
  // These badges hang over the edge of what they belong to on purpose.
  const badge = ".stopped, .moves, .bonus, .flags, .game .bubble, .crowded .number";

  const channels = (colour) => colour.match(/[\d.]+/g).map(Number);
  const luminance = (colour) => {
    const linear = (c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4);
    const [r, g, b] = channels(colour).map((c) => linear(c / 255));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b;
  };
  const behind = (element) => {
    const colour = getComputedStyle(element).backgroundColor;
    return channels(colour).length === 3 ? colour : behind(element.parentElement);
  };
  const contrast = (element) => {
    const pair = [getComputedStyle(element).color, behind(element)].map(luminance);
    return (Math.max(...pair) + 0.05) / (Math.min(...pair) + 0.05);
  };

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const [text, parent] = [texts.currentNode.data.trim(), texts.currentNode.parentElement];
    if (!text || !parent.checkVisibility() || parent.closest("noscript")) continue;
    const drawn = parent.getScreenCTM?.(); // in a drawing, sizes are in its own units
    const scale = drawn ? Math.hypot(drawn.a, drawn.b) : 1;
    const size = scale * parseFloat(getComputedStyle(parent).fontSize);
    if (size < smallestRem * rem) faults.push(`"${text}" is ${(size / rem).toFixed(2)}rem`);
    if (contrast(parent) < 4.5) faults.push(`"${text}" is faint`);
    const range = new Range();
    range.selectNode(texts.currentNode);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A font's box is taller than its letters.
      const ink = { left, right, top: top + height * 0.25, bottom: bottom - height * 0.2 };
      for (let box = parent; box; box = box.parentElement) {
        const bounds = box.matches(".fit, .card, .bubble, .notice, .scene, main, footer, body");
        const excused = box.matches(".card") && parent.closest(badge);
        if (bounds && !excused && outside(ink, box.getBoundingClientRect())) {
          faults.push(`"${text}" leaves ${box.className || box.tagName}`);
        }
      }
      if (outside(ink, television)) faults.push(`"${text}" is lost to overscan`);
      lines.push({ text, parent, ...ink });
    }
  }
  lines.forEach((a, n) => {
    for (const b of lines.slice(0, n)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (a.parent !== b.parent && across > slack && down > slack)
        faults.push(`"${a.text}" is on "${b.text}"`);
    }
  });
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
  return [...new Set(faults)];
};
