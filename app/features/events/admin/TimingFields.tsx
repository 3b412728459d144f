import { useState } from "react";
import { Switch } from "~/ui/form/Choices";
import { FormGrid, TextField } from "~/ui/form/Field";
import type { FormValues } from "~/ui/form/form-state";

export function TimingFields({ values }: { values: FormValues }) {
  const [isAllDay, setIsAllDay] = useState(Boolean(values.allDay));
  return (
    <>
      <FormGrid>
        <TextField name="startDate" type="date" label="Start date" required defaultValue={values.startDate} />
        <TextField
          name="endDate"
          type="date"
          label="End date"
          optional
          hint="Only if it runs into another day."
          defaultValue={values.endDate}
        />
      </FormGrid>
      <Switch
        name="allDay"
        label="All day"
        checked={isAllDay}
        onChange={(event) => setIsAllDay(event.target.checked)}
      />
      {/* Hidden and not removed, so that the times are still there if the switch is turned back. */}
      <div hidden={isAllDay}>
        <FormGrid>
          <TextField name="startTime" type="time" label="Start time" defaultValue={values.startTime} />
          <TextField name="endTime" type="time" label="End time" optional defaultValue={values.endTime} />
        </FormGrid>
      </div>
    </>
  );
}
