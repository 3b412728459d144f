import textFont from "@fontsource-variable/source-sans-3/files/source-sans-3-latin-wght-normal.woff2?url";
import displayFont from "@fontsource/tiro-devanagari-sanskrit/files/tiro-devanagari-sanskrit-latin-400-normal.woff2?url";

/** Asks for the two fonts of every page before the style sheet has arrived. */
export function FontPreloads() {
  return [textFont, displayFont].map((href) => (
    <link key={href} rel="preload" as="font" type="font/woff2" href={href} crossOrigin="" />
  ));
}
