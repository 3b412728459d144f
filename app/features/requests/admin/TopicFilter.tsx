import { useEffect, useRef } from "react";
import { SelectField, type Option } from "~/ui/form/Field";

export function TopicFilter({ topics, topic }: { topics: Option[]; topic: string }) {
  const select = useRef<HTMLSelectElement>(null);

  // Back, or a link in the menu, changes the filter too.
  useEffect(() => {
    if (select.current) select.current.value = topic;
  }, [topic]);

  return (
    <SelectField
      ref={select}
      name="topic"
      label={<span className="visually-hidden">Service</span>}
      options={topics}
      defaultValue={topic}
    >
      <option value="">All services</option>
    </SelectField>
  );
}
