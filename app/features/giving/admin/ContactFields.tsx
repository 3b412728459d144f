import type { Contact } from "~/features/giving/schema";
import { FormGrid, TextArea, TextField } from "~/ui/form/Field";

export function ContactFields({
  values,
  nameLabel = "Name",
}: {
  values: Partial<Contact>;
  nameLabel?: string;
}) {
  return (
    <FormGrid>
      <TextField name="name" label={nameLabel} autoComplete="off" defaultValue={values.name} />
      <TextField
        name="email"
        label="Email"
        type="email"
        autoComplete="off"
        optional
        defaultValue={values.email}
      />
      <TextArea
        name="address"
        label="Postal address"
        rows={2}
        autoComplete="off"
        optional
        defaultValue={values.address}
      />
      <TextField
        name="phone"
        label="Phone"
        type="tel"
        autoComplete="off"
        optional
        defaultValue={values.phone}
      />
    </FormGrid>
  );
}
