// Writes the part of the home page's drawing that a phone shows, as a bitmap. Run it after changing the drawing:
// npx tsx scripts/render-hero.ts
import sharp from "sharp";

const [FULL_WIDTH, HEIGHT, WIDTH] = [1920, 1080, 1188];

// The `object-position` of Hero.module.css, so that the bitmap and the drawing show the same.
const left = Math.round(0.78 * (FULL_WIDTH - WIDTH));

await sharp("public/art/hero.svg")
  .extract({ left, top: 0, width: WIDTH, height: HEIGHT })
  .avif({ quality: 45, effort: 6 })
  .toFile("public/art/hero-phone.avif");
