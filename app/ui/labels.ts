const LABELS = new Map([
  ["book_now", "Book Now"],
  ["contact_us", "Contact Us"],
  ["whatsapp_contact", "WhatsApp Contact"],
  ["book_service", "Book Service"],
  ["read_more", "Read More"],
  ["explore_all", "Explore All Articles"],
  ["subscribe_text", "Receive the latest articles and temple updates directly in your inbox."],
  ["email_placeholder", "Your email address"],
  ["blog_subtitle", "Spiritual articles, temple news, and ancient wisdom from our temple authorities"],
  ["book_aarti_service", "Book Aarti Service"],
  ["book_vastram_seva", "Book Vastram Seva"],
]);

/** The translation table, for labels that several pages share. An unknown key shows itself. */
export function translate(key: string): string {
  return LABELS.get(key) ?? key;
}
