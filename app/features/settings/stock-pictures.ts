import { art, type PictureInfo } from "~/features/pictures/picture-info";
import type { PictureSlot } from "./content";

/** The drawings that stand in until the temple has photographs of its own. */
export const STOCK_PICTURES: Record<PictureSlot | "priest", PictureInfo> = {
  hero: art(
    "hero",
    "A golden gopuram at dusk, with oil lamps along its walls and floating on the temple tank",
  ),
  about: art(
    "temple-under-construction",
    "A gopuram rising in bamboo scaffolding, its upper tiers still an outline",
  ),
  visit: art("service-other", "A tulasi plant on its courtyard pedestal, with lamps lit at evening"),
  emblem: { ...art("emblem"), width: 50, height: 50 },
  priest: art("priest-placeholder", "The namam above a priest’s folded shawl, bell, water pot and beads"),
};

export const SLOT_LABELS: Record<keyof typeof STOCK_PICTURES, string> = {
  hero: "Top of the home page",
  about: "About page",
  visit: "Beside the address on the home page",
  emblem: "Emblem in the header",
  priest: "The priest’s portrait",
};
