import { postalAddress, type Temple } from "~/features/settings/temple";

const MAP_RADIUS_DEGREES = 0.005;

export function directionsLink(temple: Temple): string {
  return `https://www.google.com/maps/dir/?api=1&destination=${encodeURIComponent(postalAddress(temple))}`;
}

export function mapPageLink({ latitude, longitude }: Temple): string {
  return `https://www.openstreetmap.org/?mlat=${latitude}&mlon=${longitude}#map=16/${latitude}/${longitude}`;
}

/** The box puts longitude first, and the marker latitude. */
export function mapEmbedLink({ latitude, longitude }: Temple): string {
  const corner = (offset: number) => `${(longitude + offset).toFixed(5)},${(latitude + offset).toFixed(5)}`;
  const box = `${corner(-MAP_RADIUS_DEGREES)},${corner(MAP_RADIUS_DEGREES)}`;
  return `https://www.openstreetmap.org/export/embed.html?bbox=${box}&layer=mapnik&marker=${latitude},${longitude}`;
}
