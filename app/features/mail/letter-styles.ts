// Mail programs know neither custom properties nor web fonts, and many drop style sheets, so the site's
// colors are repeated here and every style is written on its element.

export const COLORS = {
  band: "#3f0a17",
  heading: "#661220",
  link: "#a3261c",
  gold: "#f0c66e",
  brass: "#c8923a",
  label: "#82510e",
  ivory: "#fffaf0",
  sandal: "#f9eed8",
  line: "#e6d3ae",
  ink: "#2e1a17",
  inkSoft: "#634a42",
};

export const SERIF = "Georgia, Times, serif";
export const SANS = "Segoe UI, Helvetica, Arial, sans-serif";

/** The width of the text, in pixels. */
export const LETTER_WIDTH = 544;
