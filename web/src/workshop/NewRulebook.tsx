import { useState } from "preact/hooks";
import { SelectBox, TextBox } from "../parts/Boxes";
import { Choice } from "../parts/Choice";
import { Dialog } from "../parts/Dialog";
import { useFetch } from "../parts/hooks";
import type { Listed } from "../types";
import { workshopAddress } from "./address";
import { addUnder, fileNameFor } from "./files";
import { rulebookText } from "./start";
import type { Parts } from "./swaps/parts";

// No rulebook's name has a slash in it.
const QUESTIONS = { value: "/", label: "Five questions", about: "Any answers give a game that you can play at once." };

export function NewRulebook({ builtIn, onClose }: { builtIn: Listed[]; onClose(): void }) {
  const [title, setTitle] = useState("");
  const [from, setFrom] = useState(QUESTIONS.value);
  const [answers, setAnswers] = useState<Record<string, string>>({});
  const { data, error } = useFetch<Parts>("workshop/parts");
  const copies = builtIn.map(({ name, title, about }) => ({ value: name, label: `A copy of ${title}`, about }));
  const origins = [QUESTIONS, ...copies];
  const asking = from === QUESTIONS.value;

  async function make(): Promise<void> {
    const text = await rulebookText(title, asking ? { answers } : { from });
    location.hash = workshopAddress({ scenario: (await addUnder(fileNameFor(title), text)).name });
  }

  return (
    <Dialog title="New rules" wide error={error} onClose={onClose} onSubmit={make} submit="Make it">
      <TextBox label="Title" autofocus value={title} onChange={setTitle} />
      <SelectBox
        label="Start from"
        help={origins.find(({ value }) => value === from)?.about}
        options={origins}
        value={from}
        onChange={setFrom}
      />
      {asking && (
        <div class="new-rules">
          {data?.parts?.map((part) => (
            <Choice
              key={part.name}
              legend={part.question}
              options={part.answers.map(({ name, title, about }) => ({ value: name, label: title, about }))}
              value={answers[part.name] ?? part.answers[0]?.name ?? ""}
              onChange={(answer) => setAnswers({ ...answers, [part.name]: answer })}
            />
          ))}
        </div>
      )}
    </Dialog>
  );
}
