export function TaxNote() {
  return (
    <p className="note">
      Donations are tax-deductible under section 501(c)(3), to the extent allowed by law.
      <br />
      You will receive a receipt.
    </p>
  );
}
